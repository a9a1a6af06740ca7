from bisect import bisect_left


def _can_cross(grid: list[list[int]], time: int) -> bool:
    n = len(grid)
    visited = {(0, 0)}
    stack = [(0, 0)] if grid[0][0] <= time else []
    while stack:
        row, col = stack.pop()
        if row == col == n - 1:
            return True
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < n and 0 <= c < n and grid[r][c] <= time and (r, c) not in visited:
                visited.add((r, c))
                stack.append((r, c))
    return False


def brute_force(grid: list[list[int]]) -> int:
    """Try each time in increasing order, with a new DFS for each."""
    time = 0
    while not _can_cross(grid, time):
        time += 1
    return time


def binary_search_on_time(grid: list[list[int]]) -> int:
    """Binary search for the first time at which a DFS reaches the target."""
    return bisect_left(range(len(grid) ** 2), True, key=lambda time: _can_cross(grid, time))
