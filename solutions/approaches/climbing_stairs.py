from functools import cache


def brute_force(n: int) -> int:
    """Recurse on the last move, 1 stair or 2, and add the two counts."""
    if n <= 1:
        return 1
    return brute_force(n - 1) + brute_force(n - 2)


def top_down_memoization(n: int) -> int:
    """Memoize the recursion, so that each subproblem is solved once."""

    @cache
    def count_ways(stair: int) -> int:
        return 1 if stair <= 1 else count_ways(stair - 1) + count_ways(stair - 2)

    return count_ways(n)


def bottom_up_dp(n: int) -> int:
    """Tabulate dp[i], the number of ways to reach stair i, from the base cases up."""
    dp = [1] * (n + 1)
    for i in range(2, n + 1):
        dp[i] = dp[i - 1] + dp[i - 2]
    return dp[n]
