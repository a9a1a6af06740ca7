"""Reverse bits.

Budget: O(log n) time, or O(1) per bit.
"""


def reverse_bits(n: int) -> int:
    """Return the integer whose 32 bits are those of `n` in reverse order.

    Leading zeros count as bits.

    Constraints:
    - 0 <= n <= 2³¹ - 2
    - `n` is even

    >>> hex(reverse_bits(0b11010))  # 01011, then 27 zeros
    '0x58000000'
    """
    raise NotImplementedError
