"""Shortest path in a binary matrix.

Budget: O(n²) time, for an n × n grid.
"""

from collections import deque
from itertools import product


def binary_matrix_path(grid: list[list[int]]) -> int:
    """Return the number of cells on a shortest path, or -1 if there is none.

    A path goes from the top left cell to the bottom right one, and all its
    cells are 0. It may move in 8 directions: to any cell that shares a side
    or a corner with the current one.

    Constraints:
    - 1 <= n <= 100
    - Each cell is 0 (open) or 1 (blocked).

    >>> binary_matrix_path([[0, 1, 0],
    ...                     [0, 1, 1],
    ...                     [1, 0, 0]])
    4
    """
    n = len(grid)
    if grid[0][0] == 1:
        return -1
    length = {(0, 0): 1}  # also the visited set
    queue = deque([(0, 0)])
    while queue:  # BFS reaches each cell first by a shortest path
        row, col = queue.popleft()
        for r, c in product((row - 1, row, row + 1), (col - 1, col, col + 1)):
            if 0 <= r < n and 0 <= c < n and grid[r][c] == 0 and (r, c) not in length:
                length[r, c] = length[row, col] + 1
                queue.append((r, c))
    return length.get((n - 1, n - 1), -1)
