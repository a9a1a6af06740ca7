"""Distance to the nearest zero.

Budget: O(rows·cols) time.
"""

from collections import deque


def nearest_zero(mat: list[list[int]]) -> list[list[int]]:
    """Return a matrix of each cell's distance to the nearest 0.

    Horizontally or vertically adjacent cells are at distance 1.

    Constraints:
    - 1 <= rows * cols <= 10,000
    - Each cell is 0 or 1, and at least one is 0.

    >>> nearest_zero([[0, 1, 1, 1], [1, 1, 1, 0]])
    [[0, 1, 2, 1], [1, 2, 1, 0]]
    """
    rows, cols = len(mat), len(mat[0])
    distance = {(r, c): 0 for r in range(rows) for c in range(cols) if mat[r][c] == 0}
    queue = deque(distance)  # multi-source BFS
    while queue:
        row, col = queue.popleft()  # BFS first reaches each cell by a shortest path
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < rows and 0 <= c < cols and (r, c) not in distance:
                distance[r, c] = distance[row, col] + 1
                queue.append((r, c))
    return [[distance[r, c] for c in range(cols)] for r in range(rows)]
