"""Target sum.

Budget: O(n·s) time, for n numbers whose sum is s.
"""

from collections import Counter


def target_sum(nums: list[int], target: int) -> int:
    """Return the number of ways to sign `nums` so that they sum to `target`.

    Each number gets either + or -. For a 0, these count as two ways.

    Constraints:
    - 1 <= len(nums) <= 20
    - 0 <= nums[i], and sum(nums) <= 1,000
    - -1,000 <= target <= 1,000

    >>> target_sum([2, 1, 3, 2], 2)  # +2 -1 +3 -2, -2 -1 +3 +2, +2 +1 -3 +2
    3
    """
    ways = Counter({0: 1})  # knapsack DP: ways[total] = sign choices of the prefix with that sum
    for num in nums:
        next_ways: Counter[int] = Counter()
        for total, count in ways.items():
            next_ways[total + num] += count
            next_ways[total - num] += count
        ways = next_ways
    return ways[target]
