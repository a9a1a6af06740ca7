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


class CreditLedger:
    """One customer's prepaid credits."""

    def __init__(self) -> None:
        """Initialize a ledger with no credits."""
        raise NotImplementedError

    def grant(self, timestamp: int, amount: int, expires_at: int) -> None:
        """Add `amount` credits that expire at `expires_at`."""
        raise NotImplementedError

    def get_balance(self, timestamp: int) -> int:
        """Return the number of credits available at `timestamp`."""
        raise NotImplementedError

    def get_expired(self, timestamp: int) -> int:
        """Return how many credits expired at or before `timestamp`."""
        raise NotImplementedError
