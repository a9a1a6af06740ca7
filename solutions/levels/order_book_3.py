"""Order book, level 3: market and fill-or-kill orders.

These orders have no id, never rest in the book, and have no time budget.

    >>> book = OrderBook()
    >>> book.place_limit(1, "sell", 99, 3), book.place_limit(2, "sell", 101, 3)
    ([], [])
    >>> book.place_fill_or_kill("buy", 100, 4)
    []
    >>> book.place_fill_or_kill("buy", 101, 4)
    [(1, 99, 3), (2, 101, 1)]
    >>> book.place_market("buy", 10)
    [(2, 101, 2)]
"""

from bisect import insort
from collections import OrderedDict
from dataclasses import dataclass

_OPPOSITE = {"buy": "sell", "sell": "buy"}


@dataclass
class _Order:
    order_id: int
    side: str
    price: int
    remaining: int


class _Side:
    """The resting orders of one side, in price-time priority."""

    def __init__(self, sign: int) -> None:
        self._sign = sign  # a greater sign * price is a better price
        self._prices: list[int] = []  # sorted, with the best last
        self._queues: dict[int, OrderedDict[int, _Order]] = {}

    def add(self, order: _Order) -> None:
        if order.price not in self._queues:
            insort(self._prices, order.price, key=lambda price: self._sign * price)
            self._queues[order.price] = OrderedDict()
        self._queues[order.price][order.order_id] = order

    def reduce(self, order: _Order, quantity: int) -> None:
        order.remaining -= quantity
        queue = self._queues[order.price]
        if order.remaining == 0:
            del queue[order.order_id]
        if not queue:
            del self._queues[order.price]
            self._prices.remove(order.price)

    def find_best(self, limit: int | None) -> _Order | None:
        if self._prices and self._is_within(self._prices[-1], limit):
            return next(iter(self._queues[self._prices[-1]].values()))
        return None

    def sum_within(self, limit: int) -> int:
        queues = (queue for price, queue in self._queues.items() if self._is_within(price, limit))
        return sum(order.remaining for queue in queues for order in queue.values())

    def _is_within(self, price: int, limit: int | None) -> bool:
        return limit is None or self._sign * price >= self._sign * limit


class OrderBook:
    """The resting buy and sell orders for one stock."""

    def __init__(self) -> None:
        """Initialize an empty book."""
        self._sides = {"buy": _Side(1), "sell": _Side(-1)}
        self._orders: dict[int, _Order] = {}

    def place_limit(
        self, order_id: int, side: str, price: int, quantity: int
    ) -> list[tuple[int, int, int]] | None:
        """Match the order, and rest what is left of it in the book. Return
        its trades in order. If a resting order has this id, change nothing
        and return None; any other id may be used, or used again.
        """
        if order_id in self._orders:
            return None
        trades = self._match(side, price, quantity)
        if remaining := quantity - sum(traded for _, _, traded in trades):
            self._orders[order_id] = order = _Order(order_id, side, price, remaining)
            self._sides[side].add(order)
        return trades

    def get_remaining(self, order_id: int) -> int:
        """Return the order's resting quantity, or 0 if it is not resting."""
        order = self._orders.get(order_id)
        return order.remaining if order else 0

    def cancel(self, order_id: int) -> bool:
        """Remove the order from the book. Return whether it was resting."""
        order = self._orders.get(order_id)
        if order is None:
            return False
        self._reduce(order, order.remaining)
        return True

    def amend(self, order_id: int, price: int, quantity: int) -> list[tuple[int, int, int]] | None:
        """Set the order's price and remaining quantity, and return its
        trades; or return None if it is not resting.

        It keeps its priority if the price is the same and the remaining
        quantity does not increase. Otherwise it is canceled, and placed
        again with the same id and side.
        """
        order = self._orders.get(order_id)
        if order is None:
            return None
        if price == order.price and quantity <= order.remaining:
            self._reduce(order, order.remaining - quantity)
            return []
        self.cancel(order_id)
        return self.place_limit(order_id, order.side, price, quantity)

    def place_market(self, side: str, quantity: int) -> list[tuple[int, int, int]]:
        """Match like a limit order that accepts any price, and discard what
        is left. Return the trades.
        """
        return self._match(side, None, quantity)

    def place_fill_or_kill(
        self, side: str, price: int, quantity: int
    ) -> list[tuple[int, int, int]]:
        """Match like a limit order if the whole quantity can trade now, and
        return the trades. Otherwise change nothing and return [].
        """
        if self._sides[_OPPOSITE[side]].sum_within(price) < quantity:
            return []
        return self._match(side, price, quantity)

    def _match(self, side: str, limit: int | None, quantity: int) -> list[tuple[int, int, int]]:
        trades = []
        while quantity and (resting := self._sides[_OPPOSITE[side]].find_best(limit)):
            traded = min(quantity, resting.remaining)
            trades.append((resting.order_id, resting.price, traded))
            self._reduce(resting, traded)
            quantity -= traded
        return trades

    def _reduce(self, order: _Order, quantity: int) -> None:
        self._sides[order.side].reduce(order, quantity)
        if order.remaining == 0:
            del self._orders[order.order_id]
