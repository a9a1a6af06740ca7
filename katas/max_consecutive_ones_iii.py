"""Max consecutive ones III.

Budget: O(n) time.
"""


def max_consecutive_ones_iii(nums: list[int], k: int) -> int:
    """Return the length of the longest run of 1s after at most `k` flips.

    A flip changes one 0 to a 1.

    Constraints:
    - 1 <= len(nums) <= 10**5
    - nums[i] is 0 or 1
    - 0 <= k <= len(nums)

    >>> max_consecutive_ones_iii([1, 0, 0, 1, 1, 0, 1], 1)  # flip index 5
    4
    """
    raise NotImplementedError
