"""Squares of a sorted array.

Budget: O(n) time.
"""


def sorted_squares(nums: list[int]) -> list[int]:
    """Return the squares of the elements, in non-decreasing order.

    Constraints:
    - 1 <= len(nums) <= 10**4
    - -10**4 <= nums[i] <= 10**4
    - `nums` is sorted in non-decreasing order

    >>> sorted_squares([-5, -2, 1, 2, 6])
    [1, 4, 4, 25, 36]
    """
    raise NotImplementedError
