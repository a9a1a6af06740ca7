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
    raise NotImplementedError
