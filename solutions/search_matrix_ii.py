"""Search a 2D matrix II.

Budget: O(rows + cols) time.
"""


def search_matrix_ii(matrix: list[list[int]], target: int) -> bool:
    """Return whether `target` is in `matrix`.

    Each row and each column is sorted in non-decreasing order.

    Constraints:
    - 1 <= rows, cols <= 300
    - -10⁹ <= matrix[row][col], target <= 10⁹

    >>> search_matrix_ii([[1, 5, 9], [3, 6, 12], [4, 10, 14]], 4)
    True
    >>> search_matrix_ii([[1, 5, 9], [3, 6, 12], [4, 10, 14]], 7)
    False
    """
    row, col = 0, len(matrix[0]) - 1  # staircase search, from the top right corner
    while row < len(matrix) and col >= 0:
        if matrix[row][col] == target:
            return True
        if matrix[row][col] < target:
            row += 1  # the rest of this row is too small
        else:
            col -= 1  # the rest of this column is too large
    return False
