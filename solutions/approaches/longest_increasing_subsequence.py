import math
from functools import cache


def brute_force(nums: list[int]) -> int:
    """Recurse on skipping each element and, if it exceeds the previous one taken, taking it."""

    def lis_from(i: int, prev: float) -> int:
        if i == len(nums):
            return 0
        skip = lis_from(i + 1, prev)
        return max(skip, 1 + lis_from(i + 1, nums[i])) if nums[i] > prev else skip

    return lis_from(0, -math.inf)


def top_down_memoization(nums: list[int]) -> int:
    """Memoize the length of the longest increasing subsequence that starts at each index."""

    @cache
    def lis_from(i: int) -> int:
        length = 1
        for j in range(i + 1, len(nums)):
            if nums[j] > nums[i]:
                length = max(length, 1 + lis_from(j))
        return length

    return max(lis_from(i) for i in range(len(nums)))


def bottom_up_dp(nums: list[int]) -> int:
    """Tabulate dp[i], the length of the longest increasing subsequence ending at index i."""
    dp: list[int] = []
    for i, num in enumerate(nums):
        dp.append(1 + max((dp[j] for j in range(i) if nums[j] < num), default=0))
    return max(dp)
