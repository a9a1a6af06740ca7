def bottom_up_dp(nums: list[int]) -> int:
    """Tabulate dp[i], the minimum number of jumps to index i, by relaxing every jump."""
    n = len(nums)
    dp = [0] + [n] * (n - 1)
    for i in range(n):
        for j in range(i + 1, min(i + nums[i] + 1, n)):
            dp[j] = min(dp[j], dp[i] + 1)
    return dp[-1]
