from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import build_grid, grids
from solutions.approaches.longest_increasing_path import top_down_memoization

from .support.grids import get_grid_dimensions, is_valid_grid, make_random_grids


def diagonal_gradient(side):
    """Values that increase to the right and downward, along exponentially many paths."""
    return build_grid(side, side, lambda r, c: r + c)


def serpentine_path(side):
    """One increasing path through half of the cells, between rows of zeros."""

    def get_value(r, c):
        offset = c if r % 4 < 2 else side - 1 - c
        return r * side + offset + 1 if r % 2 == 0 else (r * side + 1) * (offset == side - 1)

    return build_grid(side, side, get_value)


def equal_values(side):
    """The same value in every cell."""
    return build_grid(side, side, lambda r, c: 7)


class TestLongestIncreasingPath(Drill):
    inputs = arguments(grids(st.integers(0, 9)))
    oracle = top_down_memoization
    edges = {
        "one cell": [[0]],
        "equal neighbors": [[1, 1], [1, 1]],
        "a spiral in all four directions": [[1, 2, 3], [8, 9, 4], [7, 6, 5]],
        "the path does not start at the minimum": [[0, 9, 1, 2, 3]],
        "no wraparound": [[2, 3, 0, 1]],
        "the extreme values": [[2**31 - 1], [2**31 - 2], [0]],
    }
    time = Budget(
        on=[diagonal_gradient, serpentine_path, equal_values],
        sizes=(5, 28),
        variables=get_grid_dimensions,
    )

    def samples(self):
        return make_random_grids(range(30), count=12, max_side=13)

    def allows(self, matrix):
        return is_valid_grid(matrix, 200, range(2**31))
