from collections import deque

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Fault, Script, scripts, stage
from solutions.approaches.queue_from_stacks import CostlyPushQueue

DEQUEUE_STEPS = [("empty",), ("peek",), ("pop",)]


def make_pushes(n):
    return [("push", i % 9 + 1) for i in range(n)]


def make_push_pop_script(n):
    """Many pushes, then as many pops."""
    return Script(make_pushes(n) + DEQUEUE_STEPS * n + [("empty",)])


def make_alternating_script(n):
    """A long queue, with alternating pushes and pops."""
    return Script(make_pushes(n) + [("push", 5), *DEQUEUE_STEPS] * n)


def find_stored_orders(container, depth=3):
    """Return the order of the values 7, 8 and 9 in each list or deque within `container`."""
    if isinstance(container, list | deque):
        order = tuple(value for value in container if value in (7, 8, 9))
        return {order} if len(order) == 3 else set()
    attributes = getattr(container, "__dict__", {}).values() if depth else ()
    return {order for attribute in attributes for order in find_stored_orders(attribute, depth - 1)}


class TestQueue(Drill):
    inputs = scripts(push=[st.integers(1, 9)], pop=[], peek=[], empty=[])
    oracle = CostlyPushQueue
    edges = {
        "a new queue": Script([("empty",)]),
        "a push between pops": Script(
            [*make_pushes(2), ("pop",), ("push", 9), *DEQUEUE_STEPS, *DEQUEUE_STEPS]
        ),
        "a push after the queue is emptied": Script(
            [("push", 1), ("pop",), ("push", 2), *DEQUEUE_STEPS, ("empty",)]
        ),
        "a pop with no peek": Script([*make_pushes(3), ("pop",), ("pop",), ("pop",)]),
    }
    time = Budget(on=[make_push_pop_script, make_alternating_script], sizes=(64, 1024))

    def samples(self):
        return [make_push_pop_script(12), make_alternating_script(12)]

    def allows(self, script):
        # The oracle raises IndexError on an empty queue, which removes that step.
        values = [step[1] for step in script.steps if step[0] == "push"]
        return len(script.steps) <= 10_000 and all(1 <= value <= 9 for value in values)

    @stage.budget  # after the timing, since transferring in both directions also restores the order
    def test_uses_stacks(self, kata):
        with kata.unmetered() as code:
            queue = code.Queue()
            for value in range(1, 10):
                queue.push(value)
            before = find_stored_orders(queue)
            for _ in range(4):
                queue.pop()
        if before and find_stored_orders(queue) == before:
            why = "A stack pushes and pops at the same end."
            raise Fault("shortcut", "values are pushed at one end and popped from the other", why)
