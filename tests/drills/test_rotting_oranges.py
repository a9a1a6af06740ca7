from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import build_grid, grids
from solutions.approaches.rotting_oranges import simulation

from .support.grids import (
    get_grid_dimensions,
    is_valid_grid,
    make_random_grids,
    make_serpentine_grid,
)


def serpentine_path(side):
    """A serpentine line of oranges, rotten at one end."""
    grid = make_serpentine_grid(side, 1, 0)
    grid[0][0] = 2
    return grid


def full_grid(side):
    """A full grid, with a rotten orange in the bottom right corner."""
    return build_grid(side, side, lambda r, c: 2 if r == c == side - 1 else 1)


def half_rotten(side):
    """A full grid whose top half is rotten."""
    return build_grid(side, side, lambda r, c: 2 if r < side // 2 else 1)


class TestRottingOranges(Drill):
    inputs = arguments(grids(st.sampled_from([1, 2, 0, 1])))
    oracle = simulation
    edges = {
        "no oranges": [[0]],
        "none fresh": [[2, 0, 2]],
        "none rotten": [[1]],
        "rot from both ends": [[2, 1, 1, 1, 1, 2]],
        "only diagonally adjacent": [[2, 0], [0, 1]],
        "the grid does not wrap around": [[2, 0, 1], [0, 0, 1], [1, 1, 1]],
    }
    time = Budget(
        on=[serpentine_path, full_grid, half_rotten], sizes=(2, 10), variables=get_grid_dimensions
    )

    def samples(self):
        return make_random_grids([0, 2] + [1] * 8)

    def allows(self, grid):
        return is_valid_grid(grid, 10, (0, 1, 2))
