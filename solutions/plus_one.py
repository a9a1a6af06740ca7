"""Plus one.

Budget: O(n) time.
"""


def plus_one(digits: list[int]) -> list[int]:
    """Return the decimal digits of the number that is one greater.

    The most significant digit comes first.

    Constraints:
    - 1 <= len(digits) <= 100
    - 0 <= digits[i] <= 9, with no leading zero, except in [0] itself

    >>> plus_one([5, 2, 9])
    [5, 3, 0]
    """
    result = digits.copy()
    for i in reversed(range(len(result))):
        if result[i] < 9:
            result[i] += 1
            return result
        result[i] = 0  # the carry propagates
    return [1, *result]
