def backtracking(nums: list[int]) -> bool:
    """From each index reached, recurse on every jump length."""

    def can_reach_end(i: int) -> bool:
        if i + nums[i] >= len(nums) - 1:
            return True
        return any(can_reach_end(i + jump) for jump in range(1, nums[i] + 1))

    return can_reach_end(0)


def bottom_up_dp(nums: list[int]) -> bool:
    """Tabulate dp[i], whether the last index is reachable from i, from right to left."""
    dp = [False] * (len(nums) - 1) + [True]
    for i in reversed(range(len(nums) - 1)):
        dp[i] = any(dp[i + 1 : i + nums[i] + 1])
    return dp[0]
