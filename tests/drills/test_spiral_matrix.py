from itertools import product

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import build_grid, grids
from solutions.approaches.spiral_matrix import direction_simulation

from .support.grids import get_grid_dimensions, is_valid_grid


def make_numbered_matrix(rows, cols):
    return build_grid(rows, cols, lambda r, c: r * cols + c + 1)


def square_matrix(side):
    """A square matrix."""
    return make_numbered_matrix(side, side)


class TestSpiralMatrix(Drill):
    inputs = arguments(grids(st.integers(-2, 2)))
    oracle = direction_simulation
    edges = {
        "one row": [[1, 2, 3]],
        "one column": [[1], [2], [3]],
        "all zeros": [[0, 0], [0, 0]],
        "extreme values": [[1, -100, 100], [-1, 0, -100], [100, 2, 3]],
    }
    time = Budget(on=[square_matrix], sizes=(2, 10), variables=get_grid_dimensions)

    def samples(self):
        return [
            make_numbered_matrix(rows, cols)
            for rows, cols in product([1, 2, 3, 4, 5, 10], repeat=2)
        ]

    def allows(self, matrix):
        return is_valid_grid(matrix, 10, range(-100, 101))
