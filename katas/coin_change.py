"""Coin change.

Budget: O(k·n) time, for k denominations and an amount of n.
"""


def coin_change(coins: list[int], amount: int) -> int:
    """Return the minimum number of coins that sum to `amount`.

    Return -1 if no combination does. Each denomination in `coins` may be used
    any number of times.

    Constraints:
    - 1 <= len(coins) <= 12, and the denominations are distinct
    - 1 <= coins[i] <= 2³¹ - 1
    - 0 <= amount <= 10,000

    >>> coin_change([4, 1, 6], 9)
    3
    >>> coin_change([4, 6], 9)
    -1
    """
    raise NotImplementedError
