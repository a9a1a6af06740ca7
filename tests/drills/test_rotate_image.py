from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import build_grid, grids
from solutions.approaches.rotate_image import auxiliary_matrix

from .support.grids import is_valid_grid


def distinct_values(n):
    """A matrix of distinct values."""
    return build_grid(n, n, lambda r, c: r * n + c + 1)


def crop_to_square(grid):
    side = min(len(grid), len(grid[0]))
    return [row[:side] for row in grid[:side]]


class TestRotateImage(Drill):
    inputs = arguments(grids(st.integers(-3, 3)).map(crop_to_square))
    oracle = auxiliary_matrix
    in_place = True
    edges = {"one cell": [[0]], "extreme values": [[-1000, 1000], [0, -1]]}
    time = Budget(on=[distinct_values], sizes=(6, 20))
    space = Budget(on=[distinct_values], sizes=(2, 20))

    def samples(self):
        return map(distinct_values, range(2, 9))

    def allows(self, matrix):
        return is_valid_grid(matrix, 20, range(-1000, 1001)) and len(matrix) == len(matrix[0])
