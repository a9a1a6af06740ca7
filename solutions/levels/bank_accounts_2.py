"""Bank accounts, level 2: top spenders.

An account's spending is the total that it has transferred to others.

    >>> bank = Bank()
    >>> bank.create_account(1, "ann"), bank.create_account(2, "bob")
    (True, True)
    >>> bank.deposit(3, "bob", 100), bank.transfer(4, "bob", "ann", 30)
    (100, 70)
    >>> bank.get_top_spenders(5, 3)
    [('bob', 30), ('ann', 0)]

Budget: O(a log a) time per `get_top_spenders`, where a counts the accounts.
"""


class Bank:
    """Accounts by name, each with a balance that is never negative."""

    def __init__(self) -> None:
        """Initialize a bank with no accounts."""
        self._balances: dict[str, int] = {}
        self._spending: dict[str, int] = {}

    def create_account(self, timestamp: int, account: str) -> bool:
        """Create an account with balance 0. Return False if it exists."""
        if account in self._balances:
            return False
        self._balances[account] = 0
        self._spending[account] = 0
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

    def get_top_spenders(self, timestamp: int, k: int) -> list[tuple[str, int]]:
        """Return (account, spending) for the first `k` accounts, or for all
        if there are fewer: highest spending first, and ties in alphabetical
        order. Accounts that have spent 0 are included. 1 <= k <= 100,000.
        """
        return sorted(self._spending.items(), key=lambda item: (-item[1], item[0]))[:k]

    def _are_distinct_accounts(self, source: str, target: str) -> bool:
        return source != target and source in self._balances and target in self._balances

    def _withdraw(self, account: str, amount: int) -> bool:
        if self._balances[account] < amount:
            return False
        self._balances[account] -= amount
        self._spending[account] += amount
        return True
