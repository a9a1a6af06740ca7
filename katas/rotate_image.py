"""Rotate a square matrix.

Budget: O(n²) time and O(1) space, for n rows.
"""


def rotate_image(matrix: list[list[int]]) -> None:
    """Rotate the n × n matrix 90 degrees clockwise, in place.

    Constraints:
    - 1 <= n <= 20
    - -1,000 <= matrix[r][c] <= 1,000

    >>> matrix = [[1, 2],
    ...           [3, 4]]
    >>> rotate_image(matrix)
    >>> matrix
    [[3, 1], [4, 2]]
    """
    raise NotImplementedError
