"""Subarray product less than k.

Budget: O(n) time.
"""


def subarray_product(nums: list[int], k: int) -> int:
    """Count the non-empty contiguous subarrays whose product is less than `k`.

    Constraints:
    - 1 <= len(nums) <= 30,000
    - 1 <= nums[i] <= 1,000
    - 0 <= k <= 10**6

    >>> subarray_product([3, 2, 6], 12)  # [3], [2], [6] and [3, 2]
    4
    """
    raise NotImplementedError
