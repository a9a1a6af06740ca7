"""Subarray sum equals k.

Budget: O(n) time.
"""

from collections import Counter


def subarray_sum(nums: list[int], k: int) -> int:
    """Return the number of non-empty contiguous subarrays that sum to k.

    Constraints:
    - 1 <= len(nums) <= 20,000
    - -1,000 <= nums[i] <= 1,000
    - -10**7 <= k <= 10**7

    >>> subarray_sum([4, -1, 1, 3, 1], 4)
    5
    """
    prefix_counts = Counter({0: 1})  # the empty prefix
    prefix = count = 0
    for num in nums:
        prefix += num
        count += prefix_counts[prefix - k]  # each such prefix precedes a subarray that ends here
        prefix_counts[prefix] += 1
    return count
