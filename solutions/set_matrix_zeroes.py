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
    # The first row stores the column markers, so it is updated last.
    first_row = matrix[0]
    first_row_had_zero = 0 in first_row
    for row in matrix:
        for c, value in enumerate(row):
            if value == 0:
                first_row[c] = 0

    for r in reversed(range(len(matrix))):
        had_zero = first_row_had_zero if r == 0 else 0 in matrix[r]
        for c in range(len(first_row)):
            if had_zero or first_row[c] == 0:
                matrix[r][c] = 0
