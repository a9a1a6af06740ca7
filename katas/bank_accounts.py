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
        raise NotImplementedError

    def create_account(self, timestamp: int, account: str) -> bool:
        """Create an account with balance 0. Return False if it exists."""
        raise NotImplementedError

    def get_balance(self, timestamp: int, account: str) -> int | None:
        """Return the balance, or None if the account does not exist."""
        raise NotImplementedError

    def deposit(self, timestamp: int, account: str, amount: int) -> int | None:
        """Return the new balance, or None if the account does not exist."""
        raise NotImplementedError

    def transfer(self, timestamp: int, source: str, target: str, amount: int) -> int | None:
        """Move `amount` to `target`, and return the new balance of `source`.

        Return None if either account does not exist, if they are the same
        account, or if `source` has less than `amount`.
        """
        raise NotImplementedError
