"""All subsets of a set (the power set).

Budget: O(n·2^n) time.
"""


def subsets(nums: list[int]) -> list[list[int]]:
    """Return every subset exactly once.

    The subsets, and the elements of each, may be in any order.

    Constraints:
    - 1 <= len(nums) <= 10
    - -10 <= nums[i] <= 10, and the values are distinct.

    >>> sorted(map(sorted, subsets([7, 4])))
    [[], [4], [4, 7], [7]]
    """
    raise NotImplementedError
