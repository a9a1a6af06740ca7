"""The one number that is missing.

Budget: O(n) time.
"""


def missing_number(nums: list[int]) -> int:
    """Return the number from 0 to n that is not among these n numbers.

    They are all different, and in any order. n is from 1 to 10,000.

    >>> missing_number([4, 0, 1, 3])
    2
    """
    raise NotImplementedError
