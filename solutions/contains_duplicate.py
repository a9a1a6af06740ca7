"""A number that appears twice.

Budget: O(n) time.
"""


def contains_duplicate(nums: list[int]) -> bool:
    """Return whether any number appears more than once.

    There are 1 to 100,000 numbers, each from -10**9 to 10**9.

    >>> contains_duplicate([4, 7, 2, 7])
    True
    >>> contains_duplicate([4, 7, 2])
    False
    """
    seen: set[int] = set()
    for number in nums:
        if number in seen:
            return True
        seen.add(number)
    return False
