"""Longest increasing subsequence.

Budget: O(n²) time.
"""

from bisect import bisect_left


def longest_increasing_subsequence(nums: list[int]) -> int:
    """Return the length of the longest strictly increasing subsequence.

    A subsequence keeps the order of `nums`, but need not be contiguous.

    Constraints:
    - 1 <= len(nums) <= 2,500
    - -10,000 <= nums[i] <= 10,000

    >>> longest_increasing_subsequence([5, 1, 4, 2, 2, 8, 3, 6])
    4
    """
    # Patience sorting: tails[i] is the smallest tail of an increasing subsequence of length
    # i + 1. A smaller tail is never worse, and `tails` stays sorted, so binary search applies.
    tails: list[int] = []
    for num in nums:
        i = bisect_left(tails, num)
        if i == len(tails):
            tails.append(num)
        else:
            tails[i] = num
    return len(tails)
