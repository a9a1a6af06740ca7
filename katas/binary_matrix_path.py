"""Shortest path in a binary matrix.

Budget: O(n²) time, for an n × n grid.
"""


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
    raise NotImplementedError
