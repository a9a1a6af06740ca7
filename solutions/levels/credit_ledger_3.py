"""Credit ledger, level 3: events out of order.

Timestamps may now come in any order, in events (`grant` and `spend`) and in
queries. A query answers as if the events received so far with a timestamp
up to and including its own had arrived in timestamp order, with ties in
call order. So a late event can change whether another spend is rejected,
in either direction, and which grants it uses.

    >>> ledger = CreditLedger()
    >>> ledger.spend(5, 4)
    >>> ledger.count_rejected(5)
    1
    >>> ledger.grant(2, 10, 9)
    >>> ledger.count_rejected(5), ledger.get_balance(5), ledger.get_balance(4)
    (0, 6, 10)
"""

from dataclasses import dataclass
from heapq import heappop, heappush
from typing import NamedTuple


class _Event(NamedTuple):
    amount: int
    expires_at: int | None  # None for a spend


@dataclass
class _Totals:
    balance: int = 0
    expired: int = 0
    rejected_count: int = 0


class _Account:
    """The state at one time. It can only move forward."""

    def __init__(self) -> None:
        self.totals = _Totals()
        self._grants: list[tuple[int, int]] = []  # a min-heap of (expiry, unspent credits)

    def expire_grants(self, timestamp: int) -> None:
        while self._grants and self._grants[0][0] <= timestamp:
            _, unspent = heappop(self._grants)
            self.totals.balance -= unspent
            self.totals.expired += unspent

    def grant(self, amount: int, expires_at: int) -> None:
        heappush(self._grants, (expires_at, amount))
        self.totals.balance += amount

    def spend(self, amount: int) -> None:
        if amount > self.totals.balance:
            self.totals.rejected_count += 1
            return
        self.totals.balance -= amount
        while amount > 0:
            expires_at, unspent = heappop(self._grants)
            if unspent > amount:
                heappush(self._grants, (expires_at, unspent - amount))
            amount -= unspent

    def apply_events(self, timestamp: int, events: list[_Event]) -> None:
        self.expire_grants(timestamp)
        for amount, expires_at in events:
            if expires_at is None:
                self.spend(amount)
            else:
                self.grant(amount, expires_at)


class CreditLedger:
    """One customer's prepaid credits."""

    def __init__(self) -> None:
        """Initialize a ledger with no credits."""
        self._events: dict[int, list[_Event]] = {}  # by timestamp, in call order

    def grant(self, timestamp: int, amount: int, expires_at: int) -> None:
        """Add `amount` credits that expire at `expires_at`."""
        self._events.setdefault(timestamp, []).append(_Event(amount, expires_at))

    def get_balance(self, timestamp: int) -> int:
        """Return the number of credits available at `timestamp`."""
        return self._get_totals(timestamp).balance

    def get_expired(self, timestamp: int) -> int:
        """Return how many credits expired at or before `timestamp`."""
        return self._get_totals(timestamp).expired

    def spend(self, timestamp: int, amount: int) -> None:
        """Take `amount` available credits, those that expire earliest first,
        from as many grants as it needs. If fewer are available, the spend is
        rejected, and takes nothing.
        """
        self._events.setdefault(timestamp, []).append(_Event(amount, None))

    def count_rejected(self, timestamp: int) -> int:
        """Return the number of spends rejected at or before `timestamp`."""
        return self._get_totals(timestamp).rejected_count

    def _get_totals(self, timestamp: int) -> _Totals:
        # Event sourcing: the events are the truth, and any state is a replay of them.
        account = _Account()
        for time in sorted(self._events):
            if time <= timestamp:
                account.apply_events(time, self._events[time])
        account.expire_grants(timestamp)
        return account.totals
