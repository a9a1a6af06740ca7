"""Longest increasing path in a matrix.

Budget: O(rows·cols) time.
"""


def longest_increasing_path(matrix: list[list[int]]) -> int:
    """Return the number of cells in the longest strictly increasing path.

    A path may start at any cell, and moves up, down, left or right.

    Constraints:
    - 1 <= rows, cols <= 200
    - 0 <= matrix[r][c] <= 2³¹ - 1

    >>> longest_increasing_path([[7, 8, 2], [5, 3, 3]])  # 3, 5, 7, 8
    4
    """
    raise NotImplementedError
