from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import build_grid, grids

from .support.grids import get_grid_dimensions, is_valid_grid, make_random_grids


def equal_heights(side):
    """All heights equal."""
    return build_grid(side, side, lambda r, c: 7)


def high_border(side):
    """Equal heights inside a higher border."""
    border = (0, side - 1)
    return build_grid(side, side, lambda r, c: 9 if r in border or c in border else 1)


def ascending_heights(side):
    """Heights that decrease toward the Pacific."""
    return build_grid(side, side, lambda r, c: r + c)


class TestPacificAtlantic(Drill):
    inputs = arguments(grids(st.integers(0, 3)))
    canonical = sorted
    edges = {
        "one cell": [[0]],
        "one row": [[3, 0, 100_000]],
        "one column": [[100_000], [0], [3]],
        "all zeros": [[0, 0, 0], [0, 0, 0], [0, 0, 0]],
        "a local minimum": [[2, 2, 2], [2, 1, 2], [2, 2, 2]],
        "a spiral path": [[1, 2, 3], [8, 9, 4], [7, 6, 5]],
    }
    time = [
        Budget(on=[high_border], sizes=(6, 26), variables=get_grid_dimensions),
        # Marking cells on dequeue visits some repeatedly here, which earns only a remark.
        Budget(
            on=[equal_heights, ascending_heights],
            sizes=(6, 26),
            variables=get_grid_dimensions,
            slack=5,
        ),
    ]

    def samples(self):
        return make_random_grids(range(4), max_side=7)

    def allows(self, heights):
        return is_valid_grid(heights, 200, range(100_001))
