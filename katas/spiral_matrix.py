"""Spiral order of a matrix.

Budget: O(rows·cols) time.
"""


def spiral_matrix(matrix: list[list[int]]) -> list[int]:
    """Return the elements in clockwise spiral order, from the top left.

    Constraints:
    - 1 <= rows, cols <= 10
    - -100 <= matrix[r][c] <= 100

    >>> spiral_matrix([[1, 2, 3, 4],
    ...                [0, 1, 2, 5],
    ...                [9, 8, 7, 6]])
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 1, 2]
    """
    raise NotImplementedError
