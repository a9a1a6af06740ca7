from hypothesis import strategies as st

from dojo.drill import MAX_CACHED_INT, Budget, Drill, Script, scripts
from solutions.approaches.min_stack import BruteForceMinStack
from tests.drills.support.arrays import INT32, is_in_range, make_random_lists

QUERIES = [("top",), ("get_min",)]


def make_push_pop_script(values):
    """Push all the values and pop them all, with queries at every stack size."""
    push_steps = [step for value in values for step in [("push", value), *QUERIES]]
    return Script(push_steps + [*QUERIES, ("pop",)] * len(values))


def make_ascending_pushes(n):
    """Ascending values, pushed and then popped."""
    return make_push_pop_script(range(n))


def make_descending_pushes(n):
    """Descending values, so that each pop removes the minimum."""
    return make_push_pop_script(range(n, 0, -1))


class TestMinStack(Drill):
    inputs = scripts(push=[st.integers(-2, 2)], pop=[], top=[], get_min=[])
    oracle = BruteForceMinStack
    edges = {
        "a duplicate minimum": make_push_pop_script([2, 1, 1]),
        "a large duplicate minimum": make_push_pop_script(
            [10**9, MAX_CACHED_INT + 1, MAX_CACHED_INT + 1]
        ),
        "the minimum is zero": make_push_pop_script([0, 1, 2]),
        "the 32-bit limits": make_push_pop_script([2**31 - 1, -(2**31), 2**31 - 1]),
        "a push after the stack is emptied": Script([("push", 1), ("pop",), ("push", 2), *QUERIES]),
        "a push after the minimum is popped": Script(
            [("push", 3), ("push", 1), ("pop",), ("push", 2), *QUERIES]
        ),
    }
    time = Budget(on=[make_ascending_pushes, make_descending_pushes], sizes=(64, 1024))

    def samples(self):
        return [
            make_push_pop_script(values[:12]) for values in make_random_lists(range(-5, 6), count=8)
        ]

    def allows(self, script):
        # The oracle raises IndexError on an empty stack, which removes that step.
        values = [step[1] for step in script.steps if step[0] == "push"]
        return len(script.steps) <= 30_000 and all(is_in_range(value, INT32) for value in values)
