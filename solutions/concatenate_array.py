"""Concatenation of an array.

Budget: O(n) time.
"""


def concatenate_array(nums: list[int]) -> list[int]:
    """Return a list of length 2n whose two halves both equal `nums`.

    Constraints:
    - 1 <= len(nums) <= 1,000
    - 1 <= nums[i] <= 1,000

    >>> concatenate_array([4, 9, 2])
    [4, 9, 2, 4, 9, 2]
    """
    return nums + nums
