"""Pay with the fewest coins.

Budget: O(k·n) time, for k kinds of coin and an amount of n.
"""


def coin_change(coins: list[int], amount: int) -> int:
    """Return the fewest coins that add up to `amount`, or -1 if none do.

    There are 1 to 12 different coins, each worth 1 to 2³¹ - 1, and as many
    of each as you like. The amount is from 0 to 10,000.

    >>> coin_change([4, 1, 6], 9)
    3
    >>> coin_change([4, 6], 9)
    -1
    """
    impossible = amount + 1  # more coins than any payment has
    fewest = [0] + [impossible] * amount
    for total in range(1, amount + 1):
        for coin in coins:
            if coin <= total:
                fewest[total] = min(fewest[total], fewest[total - coin] + 1)
    return -1 if fewest[amount] == impossible else fewest[amount]
