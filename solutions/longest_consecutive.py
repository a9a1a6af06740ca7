"""Longest consecutive sequence.

Budget: O(n) time, strictly: sorting is too slow.
"""


def longest_consecutive(nums: list[int]) -> int:
    """Return the length of the longest sequence x, x + 1, x + 2, … in `nums`.

    Its values may appear at any indices, in any order.

    Constraints:
    - 0 <= len(nums) <= 10**5
    - -10**9 <= nums[i] <= 10**9

    >>> longest_consecutive([12, 5, 3, 11, 4, 5])
    3
    """
    values = set(nums)
    longest = 0
    for start in values:
        if start - 1 not in values:  # scan each sequence once, from its first value
            end = start
            while end in values:
                end += 1
            longest = max(longest, end - start)
    return longest
