from functools import cache
from itertools import accumulate


def top_down_memoization(nums: list[int], k: int) -> int:
    """Try each end for the first subarray, and memoize on (start index, subarrays left)."""
    prefix = [0, *accumulate(nums)]

    @cache
    def split_suffix(start: int, count: int) -> int:
        if count == 1:
            return prefix[-1] - prefix[start]
        return min(
            max(prefix[end] - prefix[start], split_suffix(end, count - 1))
            for end in range(start + 1, len(nums) - count + 2)
        )

    return split_suffix(0, k)
