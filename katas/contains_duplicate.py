"""Contains duplicate.

Budget: O(n) time.
"""


def contains_duplicate(nums: list[int]) -> bool:
    """Return whether any value appears more than once in `nums`.

    Constraints:
    - 1 <= len(nums) <= 10**5
    - -10**9 <= nums[i] <= 10**9

    >>> contains_duplicate([4, 7, 2, 7])
    True
    >>> contains_duplicate([4, 7, 2])
    False
    """
    raise NotImplementedError
