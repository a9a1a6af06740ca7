from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import build_grid
from solutions.approaches.largest_island import brute_force

from .support.grids import make_serpentine_grid
from .support.square_grids import is_binary_square, make_random_square, squares


def serpentine_island(n):
    """One winding island, which every water cell touches."""
    return make_serpentine_grid(n, 1, 0)


def checkerboard(n):
    """Land and water in a checkerboard pattern."""
    return build_grid(n, n, lambda r, c: (r + c) % 2)


def all_land(n):
    """A grid of only land."""
    return build_grid(n, n, lambda r, c: 1)


class TestLargestIsland(Drill):
    inputs = arguments(squares(st.integers(0, 1)))
    oracle = brute_force
    edges = {
        "one water cell": [[0]],
        "one land cell": [[1]],
        "only water": [[0, 0], [0, 0]],
        "only land": all_land(3),
        "one island on several sides": [[1, 1], [1, 0]],
        "four islands of equal area": checkerboard(3),
        "the grid does not wrap around": [[1, 0, 0, 1], [0] * 4, [0] * 4, [1, 0, 0, 1]],
    }
    time = Budget(on=[serpentine_island, checkerboard, all_land], sizes=(6, 28))

    def samples(self):
        return (make_random_square(5 + seed % 5, [0, 1], seed) for seed in range(20))

    def allows(self, grid):
        return is_binary_square(grid, 500)
