from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import build_grid, grids
from solutions.approaches.max_island_area import recursive_dfs

from .support.grids import (
    get_grid_dimensions,
    is_valid_grid,
    make_random_grids,
    make_serpentine_grid,
)


def all_land(side):
    """A grid of only land."""
    return build_grid(side, side, lambda r, c: 1)


def checkerboard(side):
    """Land and water in a checkerboard pattern."""
    return build_grid(side, side, lambda r, c: (r + c) % 2)


def serpentine_island(side):
    """One island, one cell wide, that winds through the whole grid."""
    return make_serpentine_grid(side, 1, 0)


class TestMaxIslandArea(Drill):
    inputs = arguments(grids(st.integers(0, 1)))
    oracle = recursive_dfs
    edges = {
        "only water": [[0]],
        "only land": [[1]],
        "only diagonally adjacent": [[1, 0], [0, 1]],
        "two paths to one cell": [[1, 1], [1, 1]],
        "the grid does not wrap around": [[1, 0, 1], [0, 0, 0], [1, 0, 1]],
        "an island that needs moves up and left": [[0, 0, 0, 1], [1, 0, 0, 1], [1, 1, 1, 1]],
    }
    time = Budget(
        on=[all_land, checkerboard, serpentine_island], sizes=(6, 30), variables=get_grid_dimensions
    )

    def samples(self):
        return make_random_grids([0, 1], max_side=12)

    def allows(self, grid):
        return is_valid_grid(grid, 50, (0, 1))
