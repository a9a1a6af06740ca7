"""Bank accounts, level 1: deposits and transfers.

A call that fails changes nothing.

Constraints, at every level:
- 1 <= timestamp <= 10**9, strictly increasing from call to call.
- Account names have 1 to 20 lowercase letters; 1 <= amount <= 10**9.
- There are at most 100,000 calls.

    >>> bank = Bank()
    >>> bank.create_account(1, "ann"), bank.create_account(2, "bob")
    (True, True)
    >>> bank.deposit(3, "ann", 100), bank.transfer(4, "ann", "bob", 30)
    (100, 70)
    >>> bank.transfer(5, "bob", "ann", 31), bank.get_balance(6, "bob")
    (None, 30)

Budget: O(1) time per call.
"""


class Bank:
    """Accounts by name, each with a balance that is never negative."""

    def __init__(self) -> None:
        """Initialize a bank with no accounts."""
        self._balances: dict[str, int] = {}

    def create_account(self, timestamp: int, account: str) -> bool:
        """Create an account with balance 0. Return False if it exists."""
        if account in self._balances:
            return False
        self._balances[account] = 0
        return True

    def get_balance(self, timestamp: int, account: str) -> int | None:
        """Return the balance, or None if the account does not exist."""
        return self._balances.get(account)

    def deposit(self, timestamp: int, account: str, amount: int) -> int | None:
        """Return the new balance, or None if the account does not exist."""
        if account not in self._balances:
            return None
        self._balances[account] += amount
        return self._balances[account]

    def transfer(self, timestamp: int, source: str, target: str, amount: int) -> int | None:
        """Move `amount` to `target`, and return the new balance of `source`.

        Return None if either account does not exist, if they are the same
        account, or if `source` has less than `amount`.
        """
        if not self._are_distinct_accounts(source, target):
            return None
        if not self._withdraw(source, amount):
            return None
        self.deposit(timestamp, target, amount)
        return self._balances[source]

    def _are_distinct_accounts(self, source: str, target: str) -> bool:
        return source != target and source in self._balances and target in self._balances

    def _withdraw(self, account: str, amount: int) -> bool:
        if self._balances[account] < amount:
            return False
        self._balances[account] -= amount
        return True
