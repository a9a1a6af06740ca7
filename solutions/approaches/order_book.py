from math import inf

type _Trades = list[tuple[int, int, int]]


class SortingOrderBook:
    """Keep all orders in arrival order, and sort one side for every match."""

    def __init__(self) -> None:
        self._orders: dict[int, tuple[str, int, int]] = {}  # id → (side, price, remaining)

    def place_limit(self, order_id: int, side: str, price: int, quantity: int) -> _Trades | None:
        if order_id in self._orders:
            return None
        trades = self._execute_trades(self._plan_trades(side, price, quantity))
        if remaining := quantity - sum(trade[2] for trade in trades):
            self._orders[order_id] = side, price, remaining
        return trades

    def get_remaining(self, order_id: int) -> int:
        return self._orders[order_id][2] if order_id in self._orders else 0

    def cancel(self, order_id: int) -> bool:
        return self._orders.pop(order_id, None) is not None

    def amend(self, order_id: int, price: int, quantity: int) -> _Trades | None:
        if order_id not in self._orders:
            return None
        side, old_price, remaining = self._orders[order_id]
        if price == old_price and quantity <= remaining:
            self._orders[order_id] = side, price, quantity
            return []
        del self._orders[order_id]
        return self.place_limit(order_id, side, price, quantity)

    def place_market(self, side: str, quantity: int) -> _Trades:
        return self._execute_trades(self._plan_trades(side, inf if side == "buy" else 0, quantity))

    def place_fill_or_kill(self, side: str, price: int, quantity: int) -> _Trades:
        trades = self._plan_trades(side, price, quantity)
        return self._execute_trades(trades) if sum(t[2] for t in trades) == quantity else []

    def get_depth(self, side: str, k: int) -> list[tuple[int, int]]:
        totals: dict[int, int] = {}
        for _, price, remaining in self._sort_side(side):
            totals[price] = totals.get(price, 0) + remaining
        return list(totals.items())[:k]

    def _sort_side(self, side: str) -> list[tuple[int, int, int]]:
        orders = [(i, price, left) for i, (s, price, left) in self._orders.items() if s == side]
        return sorted(orders, key=lambda order: order[1], reverse=side == "buy")  # stable

    def _plan_trades(self, side: str, limit: float, quantity: int) -> _Trades:
        trades = []
        for order_id, price, remaining in self._sort_side("sell" if side == "buy" else "buy"):
            if quantity > 0 and (price <= limit if side == "buy" else price >= limit):
                trades.append((order_id, price, min(quantity, remaining)))
                quantity -= remaining
        return trades

    def _execute_trades(self, trades: _Trades) -> _Trades:
        for order_id, price, traded in trades:
            side, _, remaining = self._orders[order_id]
            self._orders[order_id] = side, price, remaining - traded
            if remaining == traded:
                del self._orders[order_id]
        return trades
