from math import isqrt

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments


def make_near_square(x):
    """One less than a perfect square."""
    return isqrt(x) ** 2 - 1


class TestIntegerSqrt(Drill):
    inputs = arguments(st.integers(0, 150))
    edges = {"zero": 0, "one": 1, "two": 2, "a perfect square": 4}
    time = Budget(on=[make_near_square], sizes=(256, 2**24))
    least_space = "1"

    def oracle(self, x):
        return isqrt(x)

    def samples(self):
        return [*range(37), 46_339**2 - 1, 46_340**2 - 1, 46_340**2, 2**31 - 1]

    def allows(self, x):
        return 0 <= x < 2**31
