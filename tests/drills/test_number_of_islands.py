from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import build_grid, grids

from .support.grids import (
    get_grid_dimensions,
    is_valid_grid,
    make_random_grids,
    make_serpentine_grid,
)


def parse_grid(*rows):
    return [list(row) for row in rows]


def all_land(side):
    """A grid of only land."""
    return build_grid(side, side, lambda r, c: "1")


def checkerboard(side):
    """Land and water in a checkerboard pattern."""
    return build_grid(side, side, lambda r, c: "10"[(r + c) % 2])


def serpentine_island(side):
    """One island, one cell wide, that winds through the whole grid."""
    return make_serpentine_grid(side, "1", "0")


class TestNumberOfIslands(Drill):
    inputs = arguments(grids(st.sampled_from("01")))
    edges = {
        "only water": parse_grid("0"),
        "only land": parse_grid("1"),
        "only diagonally adjacent": parse_grid("101", "010", "101"),
        "columns connected by the bottom row": parse_grid("10101", "11111"),
        "an island that needs moves up and left": parse_grid("00001", "01101", "00101", "00111"),
        "an island inside another": parse_grid("11111", "10001", "10101", "10001", "11111"),
        "the maximum width": parse_grid("10" * 150),
    }
    time = Budget(
        on=[all_land, checkerboard, serpentine_island], sizes=(6, 30), variables=get_grid_dimensions
    )

    def samples(self):
        return make_random_grids("01", max_side=13)

    def allows(self, grid):
        return is_valid_grid(grid, 300, ("0", "1"))
