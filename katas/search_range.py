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
    raise NotImplementedError
