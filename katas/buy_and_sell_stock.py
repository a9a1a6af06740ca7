"""The best single trade.

Budget: O(n) time.
"""


def buy_and_sell_stock(prices: list[int]) -> int:
    """Return the most to be gained by buying one day and selling on a later.

    Return 0 if no trade gains anything. There are 1 to 100,000 daily prices,
    each from 0 to 10,000.

    >>> buy_and_sell_stock([9, 3, 8, 1, 4])
    5
    """
    raise NotImplementedError
