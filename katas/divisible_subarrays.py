"""Subarray sums divisible by k.

Budget: O(n + k) time.
"""


def divisible_subarrays(nums: list[int], k: int) -> int:
    """Count the non-empty contiguous subarrays whose sum is a multiple of k.

    Constraints:
    - 1 <= len(nums) <= 30,000
    - -10**4 <= nums[i] <= 10**4
    - 2 <= k <= 10**4

    >>> divisible_subarrays([2, 1, -4, 7], 3)
    4
    """
    raise NotImplementedError
