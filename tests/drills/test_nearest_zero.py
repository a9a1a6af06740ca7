from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import build_grid, grids
from solutions.approaches.nearest_zero import brute_force

from .support.grids import get_grid_dimensions, is_valid_grid, make_random_grids


def has_a_zero(mat):
    return any(0 in row for row in mat)


def zero_in_corner(side):
    """One zero, in the bottom right corner."""
    return build_grid(side, side, lambda r, c: 0 if r == c == side - 1 else 1)


def top_row(side):
    """Zeros all along the top row."""
    return build_grid(side, side, lambda r, c: 0 if r == 0 else 1)


def checkerboard(side):
    """Zeros and ones in a checkerboard pattern."""
    return build_grid(side, side, lambda r, c: (r + c) % 2)


def long_row(n):
    """One long row, with a zero at its end."""
    return [[1] * (n - 1) + [0]]


class TestNearestZero(Drill):
    inputs = arguments(grids(st.sampled_from([1, 0, 1])).filter(has_a_zero))
    oracle = brute_force
    edges = {
        "one cell": [[0]],
        "a zero at the top right": [[1, 1, 0], [1, 1, 1], [1, 1, 1]],
        "a zero at the bottom left": [[1, 1, 1], [1, 1, 1], [0, 1, 1]],
        "one column": [[1], [1], [0], [1]],
    }
    time = [
        Budget(
            on=[zero_in_corner, top_row, checkerboard], sizes=(6, 32), variables=get_grid_dimensions
        ),
        Budget(on=[long_row], sizes=(32, 512), variables=get_grid_dimensions),
    ]
    large = {long_row: 10_000}

    def samples(self):
        return filter(has_a_zero, make_random_grids([0] + [1] * 7))

    def allows(self, mat):
        return (
            is_valid_grid(mat, 10_000, (0, 1))
            and len(mat) * len(mat[0]) <= 10_000
            and has_a_zero(mat)
        )
