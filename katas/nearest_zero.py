"""Distance to the nearest zero.

Budget: O(rows·cols) time.
"""


def nearest_zero(mat: list[list[int]]) -> list[list[int]]:
    """Return a matrix of each cell's distance to the nearest 0.

    Horizontally or vertically adjacent cells are at distance 1.

    Constraints:
    - 1 <= rows * cols <= 10,000
    - Each cell is 0 or 1, and at least one is 0.

    >>> nearest_zero([[0, 1, 1, 1], [1, 1, 1, 0]])
    [[0, 1, 2, 1], [1, 2, 1, 0]]
    """
    raise NotImplementedError
