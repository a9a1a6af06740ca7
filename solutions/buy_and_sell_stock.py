"""Best time to buy and sell stock.

Budget: O(n) time.
"""


def buy_and_sell_stock(prices: list[int]) -> int:
    """Return the maximum profit from buying once and selling on a later day.

    `prices[i]` is the price on day i. Return 0 if no profit is possible.

    Constraints:
    - 1 <= len(prices) <= 10**5
    - 0 <= prices[i] <= 10**4

    >>> buy_and_sell_stock([9, 3, 8, 1, 4])
    5
    """
    min_price = prices[0]
    max_profit = 0
    for price in prices:
        min_price = min(min_price, price)
        max_profit = max(max_profit, price - min_price)
    return max_profit
