"""Coin change II.

Budget: O(k·n) time, for k denominations and an amount of n.
"""


def coin_change_ii(amount: int, coins: list[int]) -> int:
    """Return the number of combinations of coins that sum to `amount`.

    Each denomination in `coins` may be used any number of times. The order of
    the coins in a combination does not matter.

    Constraints:
    - 0 <= amount <= 5,000
    - 1 <= len(coins) <= 300, and the denominations are distinct
    - 1 <= coins[i] <= 5,000
    - the answer is less than 2³¹

    >>> coin_change_ii(8, [2, 6, 3])  # 2 + 2 + 2 + 2, 2 + 3 + 3, 2 + 6
    3
    >>> coin_change_ii(0, [4])
    1
    """
    raise NotImplementedError
