"""Single element in a sorted array.

Budget: O(log n) time and O(1) space.
"""


def single_element(nums: list[int]) -> int:
    """Return the value that appears once. Every other value appears twice.

    Constraints:
    - 1 <= len(nums) <= 100,000
    - `nums` is sorted in non-decreasing order.
    - 0 <= nums[i] <= 100,000

    >>> single_element([2, 2, 5, 5, 6, 9, 9])
    6
    """
    raise NotImplementedError
