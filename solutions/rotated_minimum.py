"""Minimum of a rotated sorted array.

Budget: O(log n) time.
"""


def rotated_minimum(nums: list[int]) -> int:
    """Return the minimum element.

    `nums` was sorted in ascending order, and then rotated: a prefix, possibly
    empty, was moved to the end.

    Constraints:
    - 1 <= len(nums) <= 5,000
    - -5,000 <= nums[i] <= 5,000, and the values are distinct.

    >>> rotated_minimum([11, 14, 20, 3, 8])
    3
    """
    left, right = 0, len(nums) - 1
    while left < right:
        mid = (left + right) // 2
        if nums[mid] > nums[right]:
            left = mid + 1  # the minimum is to the right of mid
        else:
            right = mid  # mid itself may be the minimum
    return nums[left]
