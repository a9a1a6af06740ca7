"""Count the digits in a range of integers (数字计数).

Write each integer from `low` to `high` inclusive in decimal, without leading
zeros, where 0 <= low <= high <= 10¹⁸. How many times does each digit occur?

Budget: O(d²) time, where `high` has d digits.
"""


def digit_counts(low: int, high: int) -> list[int]:
    """Return a new list of ten exact counts, for the digits 0 to 9.

    >>> digit_counts(1, 10)
    [1, 2, 1, 1, 1, 1, 1, 1, 1, 1]
    >>> digit_counts(98, 101)
    [3, 3, 0, 0, 0, 0, 0, 0, 1, 3]
    >>> digit_counts(0, 0)
    [1, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    """
    raise NotImplementedError
