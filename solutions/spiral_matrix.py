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
    top, bottom, left, right = 0, len(matrix) - 1, 0, len(matrix[0]) - 1
    order: list[int] = []
    while top <= bottom and left <= right:
        order.extend(matrix[top][c] for c in range(left, right + 1))
        order.extend(matrix[r][right] for r in range(top + 1, bottom + 1))
        if top < bottom and left < right:  # do not read a single row or column twice
            order.extend(matrix[bottom][c] for c in range(right - 1, left, -1))
            order.extend(matrix[r][left] for r in range(bottom, top, -1))
        top, bottom, left, right = top + 1, bottom - 1, left + 1, right - 1
    return order
