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
    # Pair i is nums[2i] and nums[2i + 1]. The first unequal pair starts with the answer.
    left, right = 0, len(nums) // 2
    while left < right:
        mid = (left + right) // 2
        if nums[2 * mid] == nums[2 * mid + 1]:
            left = mid + 1
        else:
            right = mid
    return nums[2 * left]
