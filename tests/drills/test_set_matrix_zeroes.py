from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import build_grid, grids
from solutions.approaches.set_matrix_zeroes import brute_force

from .support.grids import get_grid_dimensions, is_valid_grid, make_random_grids


def many_zeros(side):
    """Zeros everywhere but in the last row and column."""
    return build_grid(side, side, lambda r, c: 1 if side - 1 in (r, c) else 0)


def zero_quadrant(side):
    """Zeros in the top left quadrant."""
    return build_grid(side, side, lambda r, c: 0 if max(r, c) < side // 2 else 1)


def zero_diagonal(side):
    """A zero in every row and column."""
    return build_grid(side, side, lambda r, c: 0 if r == c else 1)


class TestSetMatrixZeroes(Drill):
    inputs = arguments(grids(st.sampled_from([1, 0, 2, -1, 3])))
    oracle = brute_force
    in_place = True
    edges = {
        "no zero": [[1]],
        "a zero in the corner": [[0, 1], [2, 3]],
        "a zero in the top row only": [[1, 0, 2], [3, 4, 5]],
        "a zero in the first column only": [[1, 2], [0, 3], [4, 5]],
        "values that could be used as sentinels": [[0, 1, 1, 1], [1, -1, -(2**31), 2**31 - 1]],
    }
    time = Budget(
        on=[many_zeros, zero_quadrant, zero_diagonal], sizes=(4, 80), variables=get_grid_dimensions
    )
    space = Budget(on=[zero_diagonal], sizes=(16, 200), variables=get_grid_dimensions)
    least_space = "1"

    def samples(self):
        return make_random_grids(range(-1, 12))

    def allows(self, matrix):
        return is_valid_grid(matrix, 200, range(-(2**31), 2**31))
