"""Longest increasing path in a matrix.

Budget: O(rows·cols) time.
"""

from collections.abc import Iterator
from itertools import product


def longest_increasing_path(matrix: list[list[int]]) -> int:
    """Return the number of cells in the longest strictly increasing path.

    A path may start at any cell, and moves up, down, left or right.

    Constraints:
    - 1 <= rows, cols <= 200
    - 0 <= matrix[r][c] <= 2³¹ - 1

    >>> longest_increasing_path([[7, 8, 2], [5, 3, 3]])  # 3, 5, 7, 8
    4
    """
    rows, cols = len(matrix), len(matrix[0])

    def iter_larger_neighbors(r: int, c: int) -> Iterator[tuple[int, int]]:
        for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if 0 <= nr < rows and 0 <= nc < cols and matrix[nr][nc] > matrix[r][c]:
                yield nr, nc

    in_degree = dict.fromkeys(product(range(rows), range(cols)), 0)
    for cell in in_degree:
        for neighbor in iter_larger_neighbors(*cell):
            in_degree[neighbor] += 1

    # Kahn's algorithm by levels: the longest path in a DAG has one cell in each level.
    level = [cell for cell, degree in in_degree.items() if degree == 0]
    length = 0
    while level:
        next_level = []
        for cell in level:
            for neighbor in iter_larger_neighbors(*cell):
                in_degree[neighbor] -= 1
                if in_degree[neighbor] == 0:
                    next_level.append(neighbor)
        level = next_level
        length += 1
    return length
