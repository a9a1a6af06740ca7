from math import isnan
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Script, expect, scripts, stage
from dojo.drill.shapes import all_equal, described, falling
from solutions.approaches.min_queue import BruteForceQueue

POP, MINIMUM, LENGTH = ("pop",), ("minimum",), ("__len__",)


def make_script(*operations):
    """Push each number and run each other operation, querying the minimum after every one."""
    steps = [
        operation if isinstance(operation, tuple) else ("push", operation)
        for operation in operations
    ]
    return Script([*(each for step in steps for each in (step, MINIMUM)), LENGTH])


def make_sliding_window(shape, description):
    """Fill the queue with half the items, slide it over the others, then drain it."""

    def script(n):
        items, half = shape(n), n // 2
        slide = (operation for item in items[half:] for operation in (item, POP))
        return make_script(*items[:half], *slide, *[POP] * (half - 1), LENGTH)

    return described(f"A window that slides over {description} numbers.", script)


def minimum_always_popped(n):
    """A window of n that slides over ascending numbers."""
    steps = [step for item in range(n, 2 * n) for step in [("push", item), POP, MINIMUM]]
    return Script(steps, before=[("push", item) for item in range(n)])


def minimum_never_popped(n):
    """A queue that serves n large numbers, with n small and ascending ones behind them."""
    items = [*range(n, 2 * n), *range(n)]
    return Script([POP, MINIMUM] * n, before=[("push", item) for item in items])


class TestMinQueue(Drill):
    inputs = scripts(push=[st.integers(-3, 3)], pop=[], minimum=[], __len__=[])
    oracle = BruteForceQueue
    raises = IndexError
    edges = {
        "a tie": make_script(1, 1, POP),
        "a zero": make_script(0, 1, POP, -1),
        "a refill": make_script(2, 1, POP, 3, POP, POP, 4),
        "huge numbers": make_script(1e300, 0.5, POP, POP, -1e300),
        "infinity": make_script(float("inf"), 1, POP, -float("inf")),
        "use after an IndexError": make_script(POP, LENGTH, 1, LENGTH, POP, POP),
    }
    time = [
        Budget(on=[minimum_always_popped], sizes=(32, 1024), strict=True),
        Budget(on=[minimum_never_popped], sizes=(32, 512)),
        Budget(
            on=[
                make_sliding_window(falling, "descending"),
                make_sliding_window(all_equal, "equal"),
            ],
            sizes=(64, 1024),
        ),
    ]

    def allows(self, script):
        items = (step[1] for step in script.steps if step[0] == "push")
        return all(isinstance(item, int | float) and not isnan(item) for item in items)

    def samples(self):
        for pops in (10, 15, 20, 25):  # from a queue that grows to one that is often empty
            yield make_script(*Random(pops).choices([POP] * pops + list(range(20)), k=150))

    @stage.edges
    def test_two_queues_share_nothing(self, kata):
        first, second = kata.MinQueue(), kata.MinQueue()
        first.push(1)
        expect(len(second), 0, "a push to another queue is visible in this one")

    @stage.large
    def test_holds_many_items(self, kata):
        n = 15_000
        with kata.unmetered() as code:
            queue = code.MinQueue()
            for item in range(n):
                queue.push(item)
            seen = [(queue.minimum(), queue.pop()) for _ in range(n)]
        expect(
            seen, [(i, i) for i in range(n)], f"each minimum and pop, after {n:,} ascending items"
        )
