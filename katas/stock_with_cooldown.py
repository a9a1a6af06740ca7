"""Best time to buy and sell stock, with a cooldown.

Budget: O(n) time.
"""


def stock_with_cooldown(prices: list[int]) -> int:
    """Return the maximum profit from any number of transactions.

    prices[i] is the price of a share on day i. You may hold at most one share
    at a time. After selling on day i, you may not buy until day i + 2.

    Constraints:
    - 1 <= len(prices) <= 5,000
    - 0 <= prices[i] <= 1,000

    >>> stock_with_cooldown([2, 6, 7, 1, 5])  # (6 - 2) + (5 - 1)
    8
    """
    raise NotImplementedError
