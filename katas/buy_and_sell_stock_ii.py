"""Best time to buy and sell stock II.

Budget: O(n) time.
"""


def buy_and_sell_stock_ii(prices: list[int]) -> int:
    """Return the maximum profit from any number of transactions.

    prices[i] is the price of a share on day i. You may hold at most one share
    at a time, and may sell and buy on the same day.

    Constraints:
    - 1 <= len(prices) <= 30,000
    - 0 <= prices[i] <= 10,000

    >>> buy_and_sell_stock_ii([4, 2, 5, 8, 3, 7])  # (8 - 2) + (7 - 3)
    10
    """
    raise NotImplementedError
