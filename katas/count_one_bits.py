"""Number of 1 bits.

Budget: O(log n) time, or O(1) per bit.
"""


def count_one_bits(n: int) -> int:
    """Return the number of set bits in `n` (its Hamming weight).

    Constraints: 1 <= n <= 2³¹ - 1

    >>> count_one_bits(0b101100)
    3
    """
    raise NotImplementedError
