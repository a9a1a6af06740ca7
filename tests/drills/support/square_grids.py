"""Constraints and inputs for the katas on n × n grids."""

from random import Random

from hypothesis import strategies as st

from dojo.drill.shapes import build_grid

from .grids import is_valid_grid


@st.composite
def squares(draw, cells):
    n = draw(st.integers(1, 5))
    return build_grid(n, n, lambda r, c: draw(cells))


def make_random_square(n, values, seed):
    rng = Random(seed)
    return build_grid(n, n, lambda r, c: rng.choice(values))


def is_binary_square(grid, max_side):
    return is_valid_grid(grid, max_side, (0, 1)) and len(grid) == len(grid[0])
