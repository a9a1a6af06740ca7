"""Binary search in a sorted array.

Budget: O(log n) time.
"""


def binary_search(nums: list[int], target: int) -> int:
    """Return the index of `target` in `nums`, or -1 if it is absent.

    Constraints:
    - 1 <= len(nums) <= 10,000
    - `nums` is sorted in ascending order, and its values are distinct.
    - -9,999 <= nums[i], target <= 9,999

    >>> binary_search([-4, 1, 6, 8, 15], 8)
    3
    >>> binary_search([-4, 1, 6, 8, 15], 7)
    -1
    """
    left, right = 0, len(nums) - 1
    while left <= right:  # invariant: the target, if present, is in nums[left..right]
        mid = (left + right) // 2
        if nums[mid] == target:
            return mid
        if nums[mid] < target:
            left = mid + 1
        else:
            right = mid - 1
    return -1
