"""Subsets II.

Budget: O(n·2^n) time.
"""


def subsets_ii(nums: list[int]) -> list[list[int]]:
    """Return every distinct subset of `nums`, which may contain duplicates.

    Two subsets are the same if they have each value equally often. The
    subsets, and the elements of each, may be in any order.

    Constraints:
    - 1 <= len(nums) <= 10
    - -10 <= nums[i] <= 10

    >>> sorted(map(sorted, subsets_ii([7, 4, 7])))
    [[], [4], [4, 7], [4, 7, 7], [7], [7, 7]]
    """
    raise NotImplementedError
