"""Swim in rising water.

Budget: O(n² log n) time, for an n × n grid.
"""

import heapq


def swim_in_rising_water(grid: list[list[int]]) -> int:
    """Return the earliest time at which you can reach the bottom right cell.

    You start in the top left cell. grid[r][c] is an elevation, and at time t
    the water level is t. You can swim between two horizontally or vertically
    adjacent cells if both elevations are at most t. Swimming takes no time.

    Constraints:
    - 1 <= n <= 50
    - The grid holds each of 0 to n² - 1 exactly once.

    >>> swim_in_rising_water([[1, 8, 0],
    ...                       [3, 5, 7],
    ...                       [6, 2, 4]])
    5
    """
    n = len(grid)
    visited = {(0, 0)}
    heap = [(grid[0][0], 0, 0)]
    while True:  # Dijkstra's algorithm, where a path costs its maximum elevation
        time, row, col = heapq.heappop(heap)
        if row == col == n - 1:
            return time
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < n and 0 <= c < n and (r, c) not in visited:
                visited.add((r, c))  # no later path to it can have a lower maximum
                heapq.heappush(heap, (max(time, grid[r][c]), r, c))
