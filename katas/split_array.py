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
    raise NotImplementedError
