from itertools import product


def repeated_scan(grid: list[list[int]]) -> int:
    """For each path length in turn, scan the grid for open cells next to a reached one."""
    n = len(grid)
    reached = {(0, 0)} if grid[0][0] == 0 else set()
    length = 1
    while (n - 1, n - 1) not in reached:
        expanded = {
            (r, c)
            for r, c in product(range(n), repeat=2)
            if grid[r][c] == 0
            and any(cell in reached for cell in product((r - 1, r, r + 1), (c - 1, c, c + 1)))
        }
        if expanded == reached:
            return -1
        reached = expanded
        length += 1
    return length
