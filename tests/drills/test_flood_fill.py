from hypothesis import strategies as st

from dojo.drill import MAX_CACHED_INT, Budget, Drill
from dojo.drill.shapes import build_grid, grids
from solutions.approaches.flood_fill import repeated_scan

from .support.grids import (
    get_grid_dimensions,
    is_valid_grid,
    make_random_grids,
    make_serpentine_grid,
)

COLORS = range(2**16)


@st.composite
def draw_fill_case(draw):
    image = draw(grids(st.integers(0, 1)))
    row, col = draw(st.integers(0, len(image) - 1)), draw(st.integers(0, len(image[0]) - 1))
    return image, row, col, draw(st.sampled_from([2, 1, 0]))


def single_color(side):
    """An image of one color."""
    return build_grid(side, side, lambda r, c: 0), side // 2, side // 2, 1


def serpentine_path(side):
    """A thin line that winds over the whole image."""
    return make_serpentine_grid(side, 1, 0), 0, 0, 2


class TestFloodFill(Drill):
    inputs = draw_fill_case()
    oracle = repeated_scan
    may_change = True
    edges = {
        "one pixel": ([[0]], 0, 0, 65_535),
        "already that color": ([[3, 3], [3, 0]], 0, 0, 3),
        "only diagonally adjacent": ([[1, 0], [0, 1]], 0, 0, 2),
        "the image does not wrap around": ([[1, 0, 1], [0, 0, 0], [1, 0, 1]], 0, 0, 2),
        "equal colors that are distinct objects": (
            [[MAX_CACHED_INT + 1, MAX_CACHED_INT + 1]],
            0,
            0,
            2,
        ),
        "already that color, as an uncached int": (
            [[MAX_CACHED_INT + 1] * 2],
            0,
            0,
            MAX_CACHED_INT + 1,
        ),
        "a boundary of the new color": ([[1, 2, 1]], 0, 0, 2),
    }
    time = Budget(on=[single_color, serpentine_path], sizes=(6, 30), variables=get_grid_dimensions)

    def samples(self):
        for image in make_random_grids([5, 5, 9]):
            yield image, len(image) - 1, len(image[0]) // 2, 0

    def allows(self, image, sr, sc, color):
        return (
            is_valid_grid(image, 50, COLORS)
            and 0 <= sr < len(image)
            and 0 <= sc < len(image[0])
            and color in COLORS
        )
