"""Set matrix zeroes.

Budget: O(rows·cols) time and O(rows + cols) space: no second matrix.
"""


def set_matrix_zeroes(matrix: list[list[int]]) -> None:
    """Set the row and column of every original 0 to 0, in place.

    Constraints:
    - 1 <= rows, cols <= 200
    - -2**31 <= matrix[r][c] <= 2**31 - 1

    >>> matrix = [[5, 0, 7],
    ...           [1, 2, 3]]
    >>> set_matrix_zeroes(matrix)
    >>> matrix
    [[0, 0, 0], [1, 0, 3]]
    """
    raise NotImplementedError
