"""Search a 2D matrix.

Budget: O(log(rows·cols)) time.
"""


def search_matrix(matrix: list[list[int]], target: int) -> bool:
    """Return whether `target` is in `matrix`.

    Each row is sorted in non-decreasing order, and starts with a value greater
    than the last value of the previous row.

    Constraints:
    - 1 <= rows, cols <= 100
    - -10,000 <= matrix[row][col], target <= 10,000

    >>> search_matrix([[2, 4, 7], [9, 12, 15]], 12)
    True
    >>> search_matrix([[2, 4, 7], [9, 12, 15]], 8)
    False
    """
    rows, cols = len(matrix), len(matrix[0])
    left, right = 0, rows * cols - 1  # indices in row-major order
    while left <= right:
        mid = (left + right) // 2
        row, col = divmod(mid, cols)
        if matrix[row][col] == target:
            return True
        if matrix[row][col] < target:
            left = mid + 1
        else:
            right = mid - 1
    return False
