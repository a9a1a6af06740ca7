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
    raise NotImplementedError
