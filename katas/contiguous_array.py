"""Contiguous array.

Budget: O(n) time.
"""


def contiguous_array(nums: list[int]) -> int:
    """Return the length of the longest subarray with as many zeros as ones.

    A subarray is contiguous, and may be empty.

    Constraints:
    - 1 <= len(nums) <= 10**5
    - nums[i] is 0 or 1

    >>> contiguous_array([1, 1, 1, 0, 1, 0, 1])
    4
    """
    raise NotImplementedError
