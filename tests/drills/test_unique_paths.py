from itertools import product
from math import comb

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments


def square_grid(side):
    """A square grid."""
    return side, side


def wide_grid(n):
    """A grid of six rows."""
    return 6, n


def tall_grid(m):
    """A grid of six columns."""
    return m, 6


def eight_rows(n):
    """A grid of eight rows."""
    return 8, n


def count_paths_by_formula(m, n):
    return comb(m + n - 2, m - 1)


def get_variables(m, n):
    return {"m": m, "n": n}


class TestUniquePaths(Drill):
    inputs = arguments(st.integers(1, 6), st.integers(1, 6))
    oracle = count_paths_by_formula
    edges = {"one cell": (1, 1), "one row": (1, 100), "one column": (100, 1)}
    time = [
        Budget(on=[square_grid], sizes=(3, 17), variables=get_variables),
        Budget(on=[wide_grid, tall_grid], sizes=(6, 100), variables=get_variables),
    ]
    large = {eight_rows: 69}  # it has the most paths of any grid that is allowed

    def samples(self):
        for short, long in product(range(1, 5), range(7, 21)):
            yield from [(short, long), (long, short)]

    def allows(self, m, n):
        return 1 <= m <= 100 and 1 <= n <= 100 and count_paths_by_formula(m, n) <= 2_000_000_000
