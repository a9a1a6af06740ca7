"""Split array, minimizing the largest sum.

Budget: O(n log S) time, for n elements with a sum of S.
"""


def split_array(nums: list[int], k: int) -> int:
    """Split `nums` into `k` subarrays, and return the minimum largest sum.

    The subarrays are contiguous and non-empty.

    Constraints:
    - 1 <= len(nums) <= 1,000
    - 0 <= nums[i] <= 10⁶
    - 1 <= k <= min(50, len(nums))

    >>> split_array([6, 1, 4, 8, 2], 2)  # [6, 1, 4] and [8, 2]
    11
    """
    left, right = max(nums), sum(nums)  # binary search on the answer
    while left < right:
        limit = (left + right) // 2
        if _count_subarrays(nums, limit) <= k:  # fewer than k can be split further
            right = limit
        else:
            left = limit + 1
    return left


def _count_subarrays(nums: list[int], limit: int) -> int:
    """Extend each subarray greedily, while its sum is at most `limit`."""
    count, total = 1, 0
    for num in nums:
        if total + num > limit:
            count += 1
            total = 0
        total += num
    return count
