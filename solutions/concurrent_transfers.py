"""A consistent total.

Add `get_total`, which runs while transfers are in progress. Its result must
be the sum of the balances at a single instant during the call. It may wait
for transfers, and they for it. The earlier rules still hold.

>>> it = Bank({"a": 10, "b": 0, "c": 5})
>>> it.transfer("a", "b", 4)
True
>>> it.get_total(["c", "a"])
11
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager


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
        with self._lock_accounts([source, target]):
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

    def get_total(self, accounts: list[str]) -> int:
        """Sum the balances of zero or more distinct accounts."""
        with self._lock_accounts(accounts):  # two-phase locking: hold all, then read
            return sum(self._balances[account] for account in accounts)

    @contextmanager
    def _lock_accounts(self, accounts: list[str]) -> Iterator[None]:
        with ExitStack() as stack:
            for account in sorted(accounts):  # a global lock order rules out a cycle
                stack.enter_context(self._locks[account])
            yield
