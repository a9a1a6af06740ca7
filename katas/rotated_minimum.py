"""The least number of a rotated sorted list.

Budget: O(log n) time.
"""


def rotated_minimum(nums: list[int]) -> int:
    """Return the least number.

    The list was in rising order, until some numbers, perhaps none, were moved
    from its front to its back. There are 1 to 5,000 different numbers, each
    from -5,000 to 5,000.

    >>> rotated_minimum([11, 14, 20, 3, 8])
    3
    """
    raise NotImplementedError
