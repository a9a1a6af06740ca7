"""Unique paths.

Budget: O(m·n) time.
"""


def unique_paths(m: int, n: int) -> int:
    """Return the number of paths across a grid of `m` rows and `n` columns.

    A path goes from the top-left cell to the bottom-right cell, and each move
    goes one cell right or down.

    Constraints:
    - 1 <= m, n <= 100
    - the answer is at most 2·10⁹

    >>> unique_paths(3, 4)
    10
    """
    raise NotImplementedError
