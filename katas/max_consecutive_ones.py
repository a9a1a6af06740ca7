"""Max consecutive ones.

Budget: O(n) time.
"""


def max_consecutive_ones(nums: list[int]) -> int:
    """Return the length of the longest contiguous subarray of only ones.

    Constraints:
    - 1 <= len(nums) <= 10**5
    - nums[i] is 0 or 1

    >>> max_consecutive_ones([1, 0, 1, 1, 1, 0, 0, 1])
    3
    """
    raise NotImplementedError
