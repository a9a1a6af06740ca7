from functools import cache


def brute_force(m: int, n: int) -> int:
    """Recurse on moving down and on moving right, and add the two path counts."""
    if m == 1 or n == 1:
        return 1
    return brute_force(m - 1, n) + brute_force(m, n - 1)


def top_down_memoization(m: int, n: int) -> int:
    """Memoize the number of paths to each cell."""

    @cache
    def count_paths(row: int, col: int) -> int:
        if row == 0 or col == 0:
            return 1
        return count_paths(row - 1, col) + count_paths(row, col - 1)

    return count_paths(m - 1, n - 1)


def bottom_up_dp(m: int, n: int) -> int:
    """Tabulate the path count of every cell, from the cells above it and to its left."""
    dp = [[1] * n for _ in range(m)]
    for row in range(1, m):
        for col in range(1, n):
            dp[row][col] = dp[row - 1][col] + dp[row][col - 1]
    return dp[-1][-1]
