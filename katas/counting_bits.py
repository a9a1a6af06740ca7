"""Counting bits.

Budget: O(n) time.
"""


def counting_bits(n: int) -> list[int]:
    """Return the number of set bits in each integer from 0 to `n`, in order.

    Constraints: 0 <= n <= 100,000

    >>> counting_bits(7)
    [0, 1, 1, 2, 1, 2, 2, 3]
    """
    raise NotImplementedError
