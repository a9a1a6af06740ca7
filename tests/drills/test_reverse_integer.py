from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.reverse_integer import string_reversal
from tests.drills.support.arrays import INT32, is_in_range
from tests.drills.support.digits import repeated_digit


class TestReverseInteger(Drill):
    inputs = arguments(st.integers(-1200, 1200))
    oracle = string_reversal
    edges = {"zero": 0, "trailing zeros": -100, "the minimum": INT32[0], "the maximum": INT32[1]}
    time = Budget(on=[repeated_digit], sizes=(10, 10**9))

    def samples(self):
        # The first two reverse to the nearest values on each side of 2³¹.
        magnitudes = [1_463_847_412, 1_563_847_412, 1_000_000_003, 2_147_483_641, 987_654_329]
        return [sign * magnitude for magnitude in magnitudes for sign in (1, -1)]

    def allows(self, x):
        return is_in_range(x, INT32)
