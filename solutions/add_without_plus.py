"""Sum of two integers.

Budget: O(log n) time, for operands of magnitude n, or O(1) per bit.
"""


def add_without_plus(a: int, b: int) -> int:
    """Return the sum of `a` and `b`, without applying + or - to them.

    Constraints: -1,000 <= a, b <= 1,000

    >>> add_without_plus(13, 7)
    20
    >>> add_without_plus(-9, 4)
    -5
    """
    # Python integers are unbounded, so mask them to emulate 32-bit two's complement.
    mask = 0xFFFFFFFF
    while b:
        partial_sum, carry = a ^ b, (a & b) << 1
        a, b = partial_sum & mask, carry & mask
    is_negative = a >> 31
    return a | ~mask if is_negative else a  # sign extension
