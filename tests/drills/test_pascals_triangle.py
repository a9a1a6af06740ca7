from math import comb

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments


def make_triangle(n):
    """A triangle of n rows."""
    return n


def list_binomial_coefficients(num_rows):
    return [[comb(row, col) for col in range(row + 1)] for row in range(num_rows)]


class TestPascalsTriangle(Drill):
    inputs = arguments(st.integers(1, 12))
    oracle = list_binomial_coefficients
    edges = {"one row": 1, "two rows": 2, "the first entries with two digits": 6}
    # At these sizes only exponential time fails, so a factorial for each entry passes.
    time = Budget(on=[make_triangle], sizes=(6, 30), slack=6)

    def allows(self, num_rows):
        return 1 <= num_rows <= 30
