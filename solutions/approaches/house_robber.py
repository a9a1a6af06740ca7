from functools import cache


def brute_force(nums: list[int]) -> int:
    """Recurse on both choices: rob house i and continue at i + 2, or skip it."""

    def rob_from(i: int) -> int:
        if i >= len(nums):
            return 0
        return max(nums[i] + rob_from(i + 2), rob_from(i + 1))

    return rob_from(0)


def top_down_memoization(nums: list[int]) -> int:
    """Memoize the recursion on the index of the first remaining house."""

    @cache
    def rob_from(i: int) -> int:
        if i >= len(nums):
            return 0
        return max(nums[i] + rob_from(i + 2), rob_from(i + 1))

    return rob_from(0)


def bottom_up_dp(nums: list[int]) -> int:
    """Tabulate dp[i], the maximum amount from the first i houses."""
    dp = [0] * (len(nums) + 1)
    dp[1] = nums[0]
    for i in range(2, len(nums) + 1):
        dp[i] = max(dp[i - 1], dp[i - 2] + nums[i - 1])
    return dp[-1]
