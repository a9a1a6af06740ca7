import threading
from collections.abc import Callable


class ReservingBank:
    """Reserve both accounts at once under one short-lived lock, so no thread holds and waits."""

    def __init__(self, balances: dict[str, int]) -> None:
        self._balances = dict(balances)
        self._reserved: set[str] = set()
        self._condition = threading.Condition()

    def transfer(
        self,
        source: str,
        target: str,
        amount: int,
        approve: Callable[[int, int], bool] | None = None,
    ) -> bool:
        accounts = {source, target}
        with self._condition:
            self._condition.wait_for(lambda: self._reserved.isdisjoint(accounts))
            balances = self._balances[source], self._balances[target]
            if source == target or balances[0] < amount:
                return False
            self._reserved |= accounts
        is_approved = False
        try:
            is_approved = approve is None or approve(*balances)
        finally:
            with self._condition:
                if is_approved:
                    self._balances[source] -= amount
                    self._balances[target] += amount
                self._reserved -= accounts
                self._condition.notify_all()
        return is_approved

    def get_balance(self, account: str) -> int:
        return self.get_total([account])

    def get_total(self, accounts: list[str]) -> int:
        with self._condition:
            return sum(self._balances[account] for account in accounts)
