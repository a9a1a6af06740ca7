"""Constraints, samples and shapes for the katas on rectangular grids."""

from random import Random

from dojo.drill.shapes import build_grid


def make_random_grids(values, count=20, max_side=8):
    """Yield `count` seeded grids of 2 to `max_side` rows and columns, drawn from `values`."""
    rng = Random(0)
    for _ in range(count):
        rows, cols = rng.randint(2, max_side), rng.randint(2, max_side)
        yield [rng.choices(values, k=cols) for _ in range(rows)]


def make_serpentine_grid(side, path, wall):
    """Return a square grid with one serpentine path from the top left cell to the last row."""

    def get_cell(row, col):
        gap = side - 1 if row % 4 == 1 else 0
        return path if row % 2 == 0 or col == gap else wall

    return build_grid(side, side, get_cell)


def is_valid_grid(grid, max_side, values):
    """Whether `grid` is rectangular, with sides of 1 to `max_side` and cells in `values`."""
    return (
        1 <= len(grid) <= max_side
        and 1 <= len(grid[0]) <= max_side
        and all(len(row) == len(grid[0]) for row in grid)
        and all(cell in values for row in grid for cell in row)
    )


def get_grid_dimensions(grid, *_):
    return {"rows": len(grid), "cols": len(grid[0])}
