"""Credit ledger, level 2: spending.

Spent credits are no longer available, and never count as expired. Calls
with the same timestamp take effect in call order.

    >>> ledger = CreditLedger()
    >>> ledger.grant(1, 10, 20)
    >>> ledger.grant(2, 5, 8)
    >>> ledger.spend(3, 7)
    >>> ledger.spend(4, 9)
    >>> ledger.get_balance(8), ledger.get_expired(8), ledger.count_rejected(8)
    (8, 0, 1)
"""

from dataclasses import dataclass
from heapq import heappop, heappush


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


class CreditLedger:
    """One customer's prepaid credits."""

    def __init__(self) -> None:
        """Initialize a ledger with no credits."""
        self._account = _Account()

    def grant(self, timestamp: int, amount: int, expires_at: int) -> None:
        """Add `amount` credits that expire at `expires_at`."""
        self._account.grant(amount, expires_at)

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
        self._account.expire_grants(timestamp)
        self._account.spend(amount)

    def count_rejected(self, timestamp: int) -> int:
        """Return the number of spends rejected at or before `timestamp`."""
        return self._get_totals(timestamp).rejected_count

    def _get_totals(self, timestamp: int) -> _Totals:
        self._account.expire_grants(timestamp)
        return self._account.totals
