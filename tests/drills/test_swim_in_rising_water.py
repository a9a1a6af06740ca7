from itertools import batched, product
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import build_grid
from solutions.approaches.swim_in_rising_water import binary_search_on_time

from .support.grids import make_serpentine_grid


def random_elevations(n, seed=0):
    """Elevations in random order."""
    return [list(row) for row in batched(Random(seed).sample(range(n * n), n * n), n, strict=True)]


def rank_cells(n, key):
    """Return a grid whose elevations increase with `key(row, col)`."""
    cells = sorted(product(range(n), repeat=2), key=lambda cell: key(*cell))
    rank = {cell: i for i, cell in enumerate(cells)}
    return build_grid(n, n, lambda r, c: rank[r, c])


def enclosed_target(n):
    """The highest cells surround a low target."""
    return rank_cells(n, lambda r, c: 0 if r == c == n - 1 else r + c)


def serpentine_valley(n):
    """The low cells form one winding path."""
    is_wall = make_serpentine_grid(n, False, True)
    return rank_cells(n, lambda r, c: is_wall[r][c] and r < n - 1)


class TestSwimInRisingWater(Drill):
    inputs = arguments(st.builds(random_elevations, st.integers(1, 6), st.integers(0, 999)))
    oracle = binary_search_on_time
    edges = {
        "one cell": [[0]],
        "the start is the highest": [[3, 0], [1, 2]],
        "the target is the highest": [[0, 1], [2, 3]],
        "no diagonal moves": [[0, 3], [2, 1]],
        "a path that moves left": serpentine_valley(5),
        "a path that moves up": [list(col) for col in zip(*serpentine_valley(5), strict=True)],
    }
    time = Budget(on=[enclosed_target, serpentine_valley, random_elevations], sizes=(5, 25))

    def allows(self, grid):
        n = len(grid)
        is_square = 1 <= n <= 50 and all(len(row) == n for row in grid)
        return is_square and sorted(x for row in grid for x in row) == list(range(n * n))
