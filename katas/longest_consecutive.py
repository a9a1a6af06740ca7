"""The longest run of consecutive values.

Budget: O(n) time, strictly: sorting is too slow.
"""


def longest_consecutive(nums: list[int]) -> int:
    """Return the length of the longest run x, x + 1, x + 2, … in `nums`.

    The run's values may lie anywhere in the list, in any order. There are 0
    to 100,000 numbers, each from -10**9 to 10**9.

    >>> longest_consecutive([12, 5, 3, 11, 4, 5])
    3
    """
    raise NotImplementedError
