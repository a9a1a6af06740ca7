"""Credit ledger, level 4: fast queries.

Reports now make long runs of queries, at any timestamps, with no events
between them.

    >>> ledger = CreditLedger()
    >>> ledger.grant(1, 10, 9)
    >>> ledger.spend(3, 4)
    >>> ledger.spend(5, 7)
    >>> ledger.spend(6, 2)
    >>> ledger.get_spent(3, 6), ledger.get_spent(4, 5)
    (6, 0)

Budget: O(log n) time per query of any kind, after n events. An event may
take O(n log n), and so may the first query of each kind after an event.
"""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from typing import NamedTuple


class _Event(NamedTuple):
    amount: int
    expires_at: int | None  # None for a spend


@dataclass
class _Totals:
    balance: int = 0
    expired: int = 0
    spent: int = 0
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
        self.totals.spent += amount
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
        self._events: defaultdict[int, list[_Event]] = defaultdict(list)  # by timestamp
        self._timeline: list[tuple[int, _Totals]] | None = None  # a cache, which events invalidate

    def grant(self, timestamp: int, amount: int, expires_at: int) -> None:
        """Add `amount` credits that expire at `expires_at`."""
        self._events[timestamp].append(_Event(amount, expires_at))
        self._events.setdefault(expires_at, [])  # the totals change at that time too
        self._timeline = None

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
        self._events[timestamp].append(_Event(amount, None))
        self._timeline = None

    def count_rejected(self, timestamp: int) -> int:
        """Return the number of spends rejected at or before `timestamp`."""
        return self._get_totals(timestamp).rejected_count

    def get_spent(self, start: int, end: int) -> int:
        """Return the number of credits taken by the spends with
        start <= timestamp <= end. 1 <= start <= end <= 10**9.
        """
        return self._get_totals(end).spent - self._get_totals(start - 1).spent

    def _get_totals(self, timestamp: int) -> _Totals:
        if self._timeline is None:
            self._timeline = self._build_timeline()
        index = bisect_right(self._timeline, timestamp, key=lambda entry: entry[0])
        return self._timeline[index - 1][1] if index else _Totals()

    def _build_timeline(self) -> list[tuple[int, _Totals]]:
        # Event sourcing: the events are the truth, and any state is a replay of them.
        account = _Account()
        timeline = []
        for time in sorted(self._events):
            account.apply_events(time, self._events[time])
            timeline.append((time, replace(account.totals)))
        return timeline
