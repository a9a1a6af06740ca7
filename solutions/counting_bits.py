"""Counting bits.

Budget: O(n) time.
"""


def counting_bits(n: int) -> list[int]:
    """Return the number of set bits in each integer from 0 to `n`, in order.

    Constraints: 0 <= n <= 100,000

    >>> counting_bits(7)
    [0, 1, 1, 2, 1, 2, 2, 3]
    """
    dp = [0] * (n + 1)
    for i in range(1, n + 1):
        dp[i] = dp[i >> 1] + (i & 1)  # the higher bits, plus the least significant bit
    return dp
