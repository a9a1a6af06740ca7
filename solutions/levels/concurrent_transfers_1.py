"""Concurrent transfers.

Implement a bank whose methods any number of threads may call at the same
time. Each call takes effect atomically: no balance is ever negative, and no
sequence of calls can observe money that has left one account and has not
yet reached the other.

Constraints:
- Every account that a call names exists.
- Initial balances are ≥ 0, and amounts are ≥ 1.

>>> it = Bank({"a": 10, "b": 0})
>>> it.transfer("a", "b", 10)
True
>>> it.transfer("a", "b", 1)
False
>>> it.get_balance("b")
10
"""

import threading


class Bank:
    def __init__(self, balances: dict[str, int]) -> None:
        """Open the accounts. No account is added or removed later."""
        self._balances = dict(balances)
        self._lock = threading.Lock()

    def transfer(self, source: str, target: str, amount: int) -> bool:
        """Move `amount` from `source` to `target`, and return True.

        Return False, and change nothing, if `source` holds less than
        `amount` or is the same account as `target`.
        """
        with self._lock:  # the check and both updates are one critical section
            if source == target or self._balances[source] < amount:
                return False
            self._balances[source] -= amount
            self._balances[target] += amount
            return True

    def get_balance(self, account: str) -> int:
        """Return the balance of `account`."""
        with self._lock:
            return self._balances[account]
