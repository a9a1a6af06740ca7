"""Longest increasing subsequence.

Budget: O(n²) time.
"""


def longest_increasing_subsequence(nums: list[int]) -> int:
    """Return the length of the longest strictly increasing subsequence.

    A subsequence keeps the order of `nums`, but need not be contiguous.

    Constraints:
    - 1 <= len(nums) <= 2,500
    - -10,000 <= nums[i] <= 10,000

    >>> longest_increasing_subsequence([5, 1, 4, 2, 2, 8, 3, 6])
    4
    """
    raise NotImplementedError
