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
    dp = [1] * n  # rolling array: dp[col] = paths to that cell of the current row
    for _ in range(m - 1):
        for col in range(1, n):
            dp[col] += dp[col - 1]  # dp[col] still holds the count for the cell above
    return dp[-1]
