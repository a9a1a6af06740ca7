"""Order book, level 1: limit orders.

An incoming buy trades with resting sells priced at or below its own price,
the lowest first. An incoming sell trades with resting buys priced at or
above its own, the highest first. At equal prices, the order that has rested
longest trades first. Each trade is as large as both orders allow, at the
resting order's price, and is reported as (resting order's id, price,
quantity). An order with nothing left is no longer in the book.

Constraints, at every level:
- `side` is "buy" or "sell".
- Ids, prices and quantities are from 1 to 10**9.
- There are at most 100,000 calls.

    >>> book = OrderBook()
    >>> book.place_limit(1, "sell", 101, 5), book.place_limit(2, "sell", 99, 3)
    ([], [])
    >>> book.place_limit(3, "buy", 105, 4)
    [(2, 99, 3), (1, 101, 1)]
    >>> book.get_remaining(1), book.get_remaining(3)
    (4, 0)
"""


class OrderBook:
    """The resting buy and sell orders for one stock."""

    def __init__(self) -> None:
        """Initialize an empty book."""
        raise NotImplementedError

    def place_limit(
        self, order_id: int, side: str, price: int, quantity: int
    ) -> list[tuple[int, int, int]] | None:
        """Match the order, and rest what is left of it in the book. Return
        its trades in order. If a resting order has this id, change nothing
        and return None; any other id may be used, or used again.
        """
        raise NotImplementedError

    def get_remaining(self, order_id: int) -> int:
        """Return the order's resting quantity, or 0 if it is not resting."""
        raise NotImplementedError
