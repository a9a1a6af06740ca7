"""Credit ledger, level 1: grants that expire.

A grant's credits are available during [timestamp, expires_at). At
`expires_at` they have expired.

Constraints, unless a later level changes them:
- 1 <= timestamp <= 10**9. It never decreases from call to call, but it may
  repeat.
- timestamp < expires_at <= 10**9; 1 <= amount <= 10**9.
- There are at most 100,000 calls.

    >>> ledger = CreditLedger()
    >>> ledger.grant(1, 10, 20)
    >>> ledger.grant(2, 5, 8)
    >>> ledger.get_balance(7), ledger.get_balance(8), ledger.get_expired(8)
    (15, 10, 5)
"""

from heapq import heappop, heappush


class CreditLedger:
    """One customer's prepaid credits."""

    def __init__(self) -> None:
        """Initialize a ledger with no credits."""
        self._grants: list[tuple[int, int]] = []  # a min-heap of (expiry, credits)
        self._balance = 0
        self._expired = 0

    def grant(self, timestamp: int, amount: int, expires_at: int) -> None:
        """Add `amount` credits that expire at `expires_at`."""
        heappush(self._grants, (expires_at, amount))
        self._balance += amount

    def get_balance(self, timestamp: int) -> int:
        """Return the number of credits available at `timestamp`."""
        self._expire_grants(timestamp)
        return self._balance

    def get_expired(self, timestamp: int) -> int:
        """Return how many credits expired at or before `timestamp`."""
        self._expire_grants(timestamp)
        return self._expired

    def _expire_grants(self, timestamp: int) -> None:
        while self._grants and self._grants[0][0] <= timestamp:
            _, amount = heappop(self._grants)
            self._balance -= amount
            self._expired += amount
