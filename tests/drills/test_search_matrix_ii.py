from itertools import product
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import build_grid, grids
from solutions.approaches.search_matrix_ii import brute_force
from tests.drills.support.grids import get_grid_dimensions, is_valid_grid, make_random_grids

VALUES = range(-(10**9), 10**9 + 1)


def sort_both_axes(matrix):
    """Sorting the rows keeps the columns sorted."""
    return [*map(sorted, zip(*map(sorted, zip(*matrix))))]


def make_diagonal_case(rows, cols):
    return build_grid(rows, cols, lambda r, c: 2 * (r + c)), (rows + cols - 2) | 1


def make_square_matrix(side):
    """A square matrix, and an absent target between the values of its antidiagonals."""
    return make_diagonal_case(side, side)


def make_wide_matrix(cols):
    """Two long rows, and an absent target."""
    return make_diagonal_case(2, cols)


def make_tall_matrix(rows):
    """Two long columns, and an absent target."""
    return make_diagonal_case(rows, 2)


class TestSearchMatrixII(Drill):
    inputs = arguments(grids(st.integers(-5, 5)).map(sort_both_axes), st.integers(-6, 6))
    oracle = brute_force
    edges = {"one cell": ([[0]], 0), "extreme values": ([[-(10**9), 0], [1, 10**9]], 10**9)}
    time = Budget(
        on=[make_wide_matrix, make_tall_matrix, make_square_matrix],
        sizes=(16, 256),
        variables=get_grid_dimensions,
    )
    least_space = "1"

    def samples(self):
        matrices = map(sort_both_axes, make_random_grids(range(60), count=8))
        return product(matrices, Random(0).sample(range(60), 6))

    def allows(self, matrix, target):
        in_range = is_valid_grid(matrix, 300, VALUES) and target in VALUES
        return in_range and matrix == sort_both_axes(matrix)
