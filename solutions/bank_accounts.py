"""Bank accounts, level 4: merges and balance history.

The history belongs to a name. A merge does not change the past of either
name, nor does creating an account with a name that was used before.

    >>> bank = Bank()
    >>> bank.create_account(1, "ann"), bank.create_account(2, "bob")
    (True, True)
    >>> bank.deposit(3, "bob", 50), bank.merge_accounts(4, "bob", "ann")
    (50, True)
    >>> bank.get_balance_at(5, "ann", 3), bank.get_balance_at(6, "ann", 4)
    (0, 50)
    >>> bank.get_balance_at(7, "bob", 3), bank.get_balance_at(8, "bob", 4)
    (50, None)

Budget: O(log n) time per `get_balance_at`, amortized, after n calls.
`merge_accounts` has no budget.
"""

from bisect import bisect_right
from dataclasses import dataclass
from heapq import heappop, heappush


@dataclass
class _Payment:
    account: str
    amount: int


class Bank:
    """Accounts by name, each with a balance that is never negative."""

    def __init__(self) -> None:
        """Initialize a bank with no accounts."""
        self._balances: dict[str, int] = {}
        self._spending: dict[str, int] = {}
        self._payment_count = 0
        self._pending: dict[int, _Payment] = {}
        self._schedule: list[tuple[int, int]] = []  # a min-heap of (due time, payment ID)
        self._history: dict[str, list[tuple[int, int | None]]] = {}  # (time, balance)

    def create_account(self, timestamp: int, account: str) -> bool:
        """Create an account with balance 0. Return False if it exists."""
        if account in self._balances:
            return False
        self._balances[account] = 0
        self._spending[account] = 0
        self._record_balance(timestamp, account)
        return True

    def get_balance(self, timestamp: int, account: str) -> int | None:
        """Return the balance, or None if the account does not exist."""
        self._run_due_payments(timestamp)
        return self._balances.get(account)

    def deposit(self, timestamp: int, account: str, amount: int) -> int | None:
        """Return the new balance, or None if the account does not exist."""
        self._run_due_payments(timestamp)
        if account not in self._balances:
            return None
        self._balances[account] += amount
        self._record_balance(timestamp, account)
        return self._balances[account]

    def transfer(self, timestamp: int, source: str, target: str, amount: int) -> int | None:
        """Move `amount` to `target`, and return the new balance of `source`.

        Return None if either account does not exist, if they are the same
        account, or if `source` has less than `amount`.
        """
        self._run_due_payments(timestamp)
        if not self._are_distinct_accounts(source, target):
            return None
        if not self._withdraw(timestamp, source, amount):
            return None
        self.deposit(timestamp, target, amount)
        return self._balances[source]

    def get_top_spenders(self, timestamp: int, k: int) -> list[tuple[str, int]]:
        """Return (account, spending) for the first `k` accounts, or for all
        if there are fewer: highest spending first, and ties in alphabetical
        order. Accounts that have spent 0 are included. 1 <= k <= 100,000.
        """
        self._run_due_payments(timestamp)
        return sorted(self._spending.items(), key=lambda item: (-item[1], item[0]))[:k]

    def schedule_payment(self, timestamp: int, account: str, amount: int, delay: int) -> int | None:
        """Schedule a payment due at `timestamp + delay`, and return its ID.

        IDs are 1, 2, 3, ... across all accounts. Return None, and use no ID,
        if the account does not exist. 1 <= delay <= 10**9.
        """
        if account not in self._balances:
            return None
        self._payment_count += 1
        self._pending[self._payment_count] = _Payment(account, amount)
        heappush(self._schedule, (timestamp + delay, self._payment_count))
        return self._payment_count

    def cancel_payment(self, timestamp: int, account: str, payment_id: int) -> bool:
        """Cancel the payment if it is still pending and belongs to `account`.
        Return whether it was canceled. 1 <= payment_id <= 10**9.
        """
        self._run_due_payments(timestamp)
        payment = self._pending.get(payment_id)
        if payment is None or payment.account != account:
            return False
        del self._pending[payment_id]  # lazy deletion: its heap entry is skipped later
        return True

    def merge_accounts(self, timestamp: int, source: str, target: str) -> bool:
        """Move the balance, the spending and the pending payments of `source`
        to `target`, and delete `source`. A merge does not count as spending.

        Return False if either account does not exist or they are the same.
        """
        self._run_due_payments(timestamp)
        if not self._are_distinct_accounts(source, target):
            return False
        self.deposit(timestamp, target, self._balances.pop(source))
        self._record_balance(timestamp, source)
        self._spending[target] += self._spending.pop(source)
        for payment in self._pending.values():
            if payment.account == source:
                payment.account = target
        return True

    def get_balance_at(self, timestamp: int, account: str, at: int) -> int | None:
        """Return the balance at time `at`, after everything at that time; or
        None if no account had that name then. 1 <= at <= timestamp.
        """
        self._run_due_payments(timestamp)
        history = self._history.get(account, [])
        index = bisect_right(history, at, key=lambda entry: entry[0])
        return history[index - 1][1] if index else None

    def _are_distinct_accounts(self, source: str, target: str) -> bool:
        return source != target and source in self._balances and target in self._balances

    def _withdraw(self, timestamp: int, account: str, amount: int) -> bool:
        if self._balances[account] < amount:
            return False
        self._balances[account] -= amount
        self._spending[account] += amount
        self._record_balance(timestamp, account)
        return True

    def _run_due_payments(self, timestamp: int) -> None:
        while self._schedule and self._schedule[0][0] <= timestamp:
            due_time, payment_id = heappop(self._schedule)
            if payment := self._pending.pop(payment_id, None):
                self._withdraw(due_time, payment.account, payment.amount)

    def _record_balance(self, timestamp: int, account: str) -> None:
        # A deleted account is recorded as None, a tombstone.
        self._history.setdefault(account, []).append((timestamp, self._balances.get(account)))
