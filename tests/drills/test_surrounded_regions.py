from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import build_grid, grids
from solutions.approaches.surrounded_regions import brute_force

from .support.grids import (
    get_grid_dimensions,
    is_valid_grid,
    make_random_grids,
    make_serpentine_grid,
)


def parse_board(text):
    return [list(row) for row in text.split()]


def add_border(grid):
    wall = ["X"] * (len(grid) + 2)
    return [wall, *(["X", *row, "X"] for row in grid), wall.copy()]


def enclosed_region(side):
    """One surrounded region that fills the interior."""
    return add_border(build_grid(side, side, lambda r, c: "O"))


def serpentine_region(side):
    """One winding region that touches the border only at one end."""
    board = add_border(make_serpentine_grid(side, "O", "X"))
    board[0][1] = "O"
    return board


def open_board(side):
    """A board of only "O"."""
    return build_grid(side, side, lambda r, c: "O")


def checkerboard(side):
    """Many regions of one cell each."""
    return build_grid(side, side, lambda r, c: "XO"[(r + c) % 2])


class TestSurroundedRegions(Drill):
    inputs = arguments(grids(st.sampled_from("XO"), 5, min_width=3))
    oracle = brute_force
    in_place = True
    edges = {
        "one cell": parse_board("O"),
        "one column": parse_board("O X O"),
        "only diagonally adjacent to the border": parse_board("OXO XOX OXO"),
        "a region on each side": parse_board("XXXOXXX XXXOXXX OOXXXOO XXXOXXX XXXOXXX"),
        "a dead end beside the path to the border": parse_board("XXXXX XOOOX XOXOX XXXOX"),
    }
    time = Budget(
        on=[enclosed_region, serpentine_region, open_board, checkerboard],
        sizes=(6, 30),
        variables=get_grid_dimensions,
    )

    def samples(self):
        return make_random_grids("XO", count=30, max_side=10)

    def allows(self, board):
        return is_valid_grid(board, 200, ("X", "O"))
