from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import build_grid
from solutions.approaches.binary_matrix_path import repeated_scan

from .support.grids import make_serpentine_grid
from .support.square_grids import is_binary_square, make_random_square, squares


def serpentine_path(n):
    """One winding corridor."""
    grid = make_serpentine_grid(n, 0, 1)
    grid[-1] = [0] * n
    return grid


def enclosed_target(n):
    """An open grid, except for a wall around the bottom right cell."""
    return build_grid(n, n, lambda r, c: int(min(r, c) == n - 2))


def open_grid(n):
    """No blocked cells."""
    return build_grid(n, n, lambda r, c: 0)


SPIRAL = ["0100000", "0101110", "0101110", "0110110", "0111010", "0111010", "0000010"]


class TestBinaryMatrixPath(Drill):
    inputs = arguments(squares(st.sampled_from([0, 0, 1])))
    oracle = repeated_scan
    edges = {
        "one open cell": [[0]],
        "one blocked cell": [[1]],
        "a blocked start": [[1, 0], [0, 0]],
        "a blocked end": [[0, 0], [0, 1]],
        "a diagonal move between blocked cells": [[0, 1], [1, 0]],
        "the grid does not wrap around": [[0, 1, 0], [1, 1, 1], [0, 1, 0]],
        "a path that moves up and left": [list(map(int, row)) for row in SPIRAL],
    }
    time = Budget(on=[serpentine_path, enclosed_target, open_grid], sizes=(6, 30))

    def samples(self):
        for grid in map(serpentine_path, range(5, 10)):  # paths that reverse direction
            yield grid
            yield [list(column) for column in zip(*grid, strict=True)]
        for seed in range(20):
            grid = make_random_square(8, [0, 0, 0, 1, 1], seed)
            grid[0][0] = grid[-1][-1] = 0
            yield grid

    def allows(self, grid):
        return is_binary_square(grid, 100)
