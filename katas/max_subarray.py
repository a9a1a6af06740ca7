"""The largest sum of a stretch.

Budget: O(n) time.
"""


def max_subarray(nums: list[int]) -> int:
    """Return the largest sum of one or more consecutive numbers.

    There are 1 to 100,000 numbers, each from -10,000 to 10,000.

    >>> max_subarray([2, -3, 4, -1, 2])
    5
    """
    raise NotImplementedError
