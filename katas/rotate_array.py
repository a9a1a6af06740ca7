"""Rotate array.

Budget: O(n) time.
"""


def rotate_array(nums: list[int], k: int) -> None:
    """Rotate `nums` to the right by k steps, in place.

    Each step moves the last element to the front.

    Constraints:
    - 1 <= len(nums) <= 10**5
    - -2**31 <= nums[i] < 2**31
    - 0 <= k <= 10**5

    >>> nums = [10, 20, 30, 40, 50]
    >>> rotate_array(nums, 2)
    >>> nums
    [40, 50, 10, 20, 30]
    """
    raise NotImplementedError
