"""Pascal's triangle.

Budget: O(n²) time, for n rows.
"""


def pascals_triangle(num_rows: int) -> list[list[int]]:
    """Return the first `num_rows` rows of Pascal's triangle.

    Each row starts and ends with 1. Every other entry is the sum of the two
    entries above it.

    Constraints:
    - 1 <= num_rows <= 30

    >>> pascals_triangle(4)
    [[1], [1, 1], [1, 2, 1], [1, 3, 3, 1]]
    """
    raise NotImplementedError
