"""Transfers in parallel.

`transfer` gains an optional fraud check. If the transfer is otherwise valid,
call `approve(source_balance, target_balance)`, and move the money only if it
returns True. The balances that it approves must still be current when the
money moves. If it raises, so does `transfer`, and nothing changes.

`approve` never calls the bank, and you may call it more than once. It can
take any length of time, so a thread that waits for it must not spin. Two
transfers with no account in common must be able to run their checks at the
same time. Other calls on their accounts may wait, but none may deadlock.

>>> it = Bank({"a": 10, "b": 0})
>>> it.transfer("a", "b", 6, lambda source, target: target < 5)
True
>>> it.transfer("a", "b", 1, lambda source, target: target < 5)
False
"""

import threading
from collections.abc import Callable


class Bank:
    def __init__(self, balances: dict[str, int]) -> None:
        """Open the accounts. No account is added or removed later."""
        self._balances = dict(balances)
        self._locks = {account: threading.Lock() for account in balances}

    def transfer(
        self,
        source: str,
        target: str,
        amount: int,
        approve: Callable[[int, int], bool] | None = None,
    ) -> bool:
        """Move `amount` from `source` to `target`, and return True.

        Return False, and change nothing, if `source` holds less than
        `amount`, is the same account as `target`, or `approve` refuses.
        """
        if source == target:
            return False  # a lock cannot be acquired twice
        first, second = sorted((source, target))  # a global lock order rules out a cycle
        with self._locks[first], self._locks[second]:
            if self._balances[source] < amount:
                return False
            if approve and not approve(self._balances[source], self._balances[target]):
                return False
            self._balances[source] -= amount
            self._balances[target] += amount
            return True

    def get_balance(self, account: str) -> int:
        """Return the balance of `account`."""
        with self._locks[account]:
            return self._balances[account]
