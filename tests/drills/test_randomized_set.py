from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script, expect, scripts
from dojo.drill.chance import check_distribution
from tests.drills.support.arrays import INT32, is_valid_array

values = st.integers(-1, 3)


def replay_steps(steps):
    """Yield each step, with the set's elements just before it."""
    elements = set()
    for name, *args in steps:
        yield (name, *args), elements
        (elements.update if name == "insert" else elements.difference_update)(args)


def drop_invalid_steps(script):
    """Drop each get_random on an empty set."""
    return Script([step for step, elements in replay_steps(script.steps) if step[1:] or elements])


def make_random_operations(n):
    """A set of n values, with removals, insertions and random selections."""
    targets = Random(n).choices(range(n), k=60)
    steps = [step for x in targets for step in (("remove", x), ("insert", x), ("get_random",))]
    return Script(steps, before=[("insert", x) for x in range(n)])


def make_drained_set(n):
    """Removals of all but 2 of n values, and then n random selections."""
    steps = [*(("remove", x) for x in range(1, n - 1)), *[("get_random",)] * n]
    return Script(steps, before=[("insert", x) for x in range(n)])


class TestRandomizedSet(Drill):
    inputs = scripts(insert=[values], remove=[values], get_random=[]).map(drop_invalid_steps)
    edges = {
        "the last value is removed": Script([("insert", 0), ("remove", 0), ("insert", 0)]),
        "extreme values": Script([*(("insert", x) for x in INT32), *[("get_random",)] * 5]),
    }
    time = Budget(on=[make_random_operations, make_drained_set], sizes=(64, 1024))

    def samples(self):
        return [shape(n) for shape in (make_random_operations, make_drained_set) for n in (3, 5)]

    def check(self, results, script):
        for result, ((name, *args), elements) in zip(results, replay_steps(script.steps)):
            if name == "get_random":
                assert result in [*elements], f"get_random() returns {result!r}, which is absent"
            elif bool(result) != (expected := (args[0] in elements) == (name == "remove")):
                expect(result, expected, f"the result of {name}({args[0]})")

    def allows(self, script):
        steps = [*script.before, *script.steps]
        is_valid = len(drop_invalid_steps(Script(steps)).steps) == len(steps) <= 200_000
        return is_valid and is_valid_array([x for _, *a in steps for x in a], (0, 200_000), INT32)

    def test_selection_is_uniform(self, kata):
        for inserted, removed in [([1, 2], []), ([1, 1, 2, 30], []), ([5, 4, 3, 2, 1], [5, 3])]:
            with kata.unmetered() as code:
                instance = code.RandomizedSet()
                for val in inserted:
                    instance.insert(val)
                for val in removed:
                    instance.remove(val)
                draws = [instance.get_random() for _ in range(3000)]
            description = f"after inserting {inserted} and removing {removed}, get_random()"
            check_distribution(description, draws, dict.fromkeys({*inserted} - {*removed}, 1))
