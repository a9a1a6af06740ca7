from itertools import product

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, Fault, arguments, stage
from tests.drills.support.traced import TracedInt, trace_operations


def both_positive(n):
    """Two equal numbers."""
    return n, n


def both_negative(n):
    """Two equal negative numbers."""
    return -n, -n


def opposite_signs(n):
    """A number and its negation."""
    return n, -n


def is_operand(number):
    """Whether `number` derives from the arguments, and is neither a single bit nor a mask."""
    return isinstance(number, TracedInt) and number.bit_count() > 1 and abs(number) < 2048


class TestAddWithoutPlus(Drill):
    inputs = arguments(st.integers(-20, 20), st.integers(-20, 20))
    edges = {"zeros": (0, 0), "a long carry": (511, 1), "a carry through every bit": (-1, 1)}
    time = Budget(on=[both_positive, both_negative, opposite_signs], sizes=(15, 1000))
    step_limit = 100_000  # an infinite carry grows by a bit per iteration, so each step gets slower

    def oracle(self, a, b):
        return a + b

    def samples(self):
        return product([-1000, -677, -1, 0, 345, 1000], repeat=2)

    def allows(self, a, b):
        return abs(a) <= 1000 and abs(b) <= 1000

    @stage.method
    def test_does_not_add(self, kata):
        for a, b in product([345, -345], [678, -678]):
            with kata.unmetered() as code:
                operations = trace_operations(code.add_without_plus, a, b)
            for name, left, right, line in operations:
                if name in ("add", "sub") and is_operand(left) and is_operand(right):
                    advice = "Build the sum from bitwise operations."
                    raise Fault("shortcut", "it uses + or - on the numbers", advice, line=line)
