"""First and last position in a sorted array.

Budget: O(log n) time.
"""


def search_range(nums: list[int], target: int) -> list[int]:
    """Return the first and last index of `target`, or [-1, -1] if it is absent.

    Constraints:
    - 0 <= len(nums) <= 100,000
    - `nums` is sorted in non-decreasing order.
    - -10⁹ <= nums[i], target <= 10⁹

    >>> search_range([1, 4, 4, 4, 9], 4)
    [1, 3]
    >>> search_range([1, 4, 4, 4, 9], 5)
    [-1, -1]
    """
    first = _find_lower_bound(nums, target)
    last = _find_lower_bound(nums, target + 1) - 1
    return [first, last] if first <= last else [-1, -1]


def _find_lower_bound(nums: list[int], value: int) -> int:
    """Return the first index whose element is at least `value`, or len(nums)."""
    left, right = 0, len(nums)
    while left < right:
        mid = (left + right) // 2
        if nums[mid] < value:
            left = mid + 1
        else:
            right = mid
    return left
