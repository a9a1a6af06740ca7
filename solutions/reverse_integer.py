"""Reverse integer.

Budget: O(log x) time.
"""


def reverse_integer(x: int) -> int:
    """Return `x` with its decimal digits reversed, and its sign unchanged.

    Return 0 if the result does not fit in a signed 32-bit integer.

    Constraints:
    - -2³¹ <= x <= 2³¹ - 1

    >>> reverse_integer(-4070)
    -704
    >>> reverse_integer(1_000_000_009)
    0
    """
    int_max = 2**31 - 1  # serves both signs, since no valid input reverses to -2³¹
    remaining, result = abs(x), 0
    while remaining:
        remaining, digit = divmod(remaining, 10)
        if result > (int_max - digit) // 10:  # checked before the result can overflow
            return 0
        result = result * 10 + digit
    return -result if x < 0 else result
