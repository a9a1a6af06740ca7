"""Partition equal subset sum.

Budget: O(n·s) time, for n = len(nums) and s = sum(nums).
"""


def equal_partition(nums: list[int]) -> bool:
    """Return whether `nums` can be split into two subsets of equal sum.

    Each element belongs to exactly one subset.

    Constraints:
    - 1 <= len(nums) <= 200
    - 1 <= nums[i] <= 100

    >>> equal_partition([3, 8, 2, 4, 1])  # 8 + 1 = 3 + 2 + 4
    True
    >>> equal_partition([3, 8, 3])
    False
    """
    target, remainder = divmod(sum(nums), 2)
    if remainder:
        return False
    dp = [True] + [False] * target  # 0/1 knapsack: dp[total] = some subset sums to total
    for num in nums:
        for total in reversed(range(num, target + 1)):  # descending, so num is used at most once
            if dp[total - num]:
                dp[total] = True
    return dp[target]
