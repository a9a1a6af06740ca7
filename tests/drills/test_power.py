from math import log10

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import described
from tests.drills.support.arrays import INT32, is_in_range


def make_positive_exponent(n):
    """A base near 1, and a positive exponent."""
    return 1 + 1 / n, n - 1


def make_negative_exponent(n):
    """A base near -1, and a negative exponent."""
    return -1 - 1 / n, -n


class TestPower(Drill):
    inputs = arguments(st.integers(-12, 12).map(lambda x: x / 4), st.integers(-9, 9))
    tolerance = 1e-5
    edges = {
        "a zero exponent": (-2.5, 0),
        "a zero base": (0.0, 3),
        "a base of -1 and an odd exponent": (-1.0, -3),
        "a base of -1 and an even exponent": (-1.0, 4),
        "the largest result": (0.1, -4),
    }
    time = Budget(on=[make_positive_exponent, make_negative_exponent], sizes=(16, 4096))
    large = {
        make_positive_exponent: 2**31,
        make_negative_exponent: 2**31,
        described("A result that underflows to 0.", lambda n: (2.0, -n)): 2**31,
    }

    def oracle(self, x, n):
        return x**n

    def samples(self):
        return [(x, n) for x in (1.01, -0.97) for n in (-100, -37, 21, 64, 255)]

    def allows(self, x, n):
        return abs(x) < 100 and is_in_range(n, INT32) and (n * log10(abs(x)) <= 4 if x else n > 0)
