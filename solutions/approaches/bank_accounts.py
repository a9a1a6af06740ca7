class LedgerBank:
    """Append every change to one ledger, and scan it to answer each query."""

    def __init__(self) -> None:
        self._ledger: list[tuple[int, str, int | None]] = []  # (time, account, new balance)
        self._expenses: list[tuple[str, int]] = []
        self._payments: list[tuple[int, int, str, int]] = []  # (due time, ID, account, amount)
        self._payment_count = 0

    def create_account(self, timestamp: int, account: str) -> bool:
        if self.get_balance(timestamp, account) is not None:
            return False
        self._ledger.append((timestamp, account, 0))
        return True

    def get_balance(self, timestamp: int, account: str) -> int | None:
        return self.get_balance_at(timestamp, account, timestamp)

    def deposit(self, timestamp: int, account: str, amount: int) -> int | None:
        balance = self.get_balance(timestamp, account)
        if balance is None:
            return None
        self._ledger.append((timestamp, account, balance + amount))
        return balance + amount

    def transfer(self, timestamp: int, source: str, target: str, amount: int) -> int | None:
        if source == target or self.get_balance(timestamp, target) is None:
            return None
        if not self._spend(timestamp, source, amount):
            return None
        self.deposit(timestamp, target, amount)
        return self.get_balance(timestamp, source)

    def get_top_spenders(self, timestamp: int, k: int) -> list[tuple[str, int]]:
        totals = [
            (account, sum(amount for name, amount in self._expenses if name == account))
            for account in sorted({name for _, name, _ in self._ledger})
            if self.get_balance(timestamp, account) is not None
        ]
        return sorted(totals, key=lambda total: -total[1])[:k]

    def schedule_payment(self, timestamp: int, account: str, amount: int, delay: int) -> int | None:
        if self.get_balance(timestamp, account) is None:
            return None
        self._payment_count += 1
        self._payments.append((timestamp + delay, self._payment_count, account, amount))
        return self._payment_count

    def cancel_payment(self, timestamp: int, account: str, payment_id: int) -> bool:
        for payment in self._payments:
            if payment[0] > timestamp and payment[1:3] == (payment_id, account):
                self._payments.remove(payment)
                return True
        return False

    def merge_accounts(self, timestamp: int, source: str, target: str) -> bool:
        balance = self.get_balance(timestamp, source)
        if source == target or balance is None or self.deposit(timestamp, target, balance) is None:
            return False
        self._ledger.append((timestamp, source, None))
        self._expenses = [
            (target if name == source else name, amount) for name, amount in self._expenses
        ]
        self._payments = [
            (due_time, payment_id, target if name == source else name, amount)
            for due_time, payment_id, name, amount in self._payments
        ]
        return True

    def get_balance_at(self, timestamp: int, account: str, at: int) -> int | None:
        for payment in sorted(self._payments):
            due_time, _, name, amount = payment
            if due_time <= timestamp:
                self._payments.remove(payment)
                self._spend(due_time, name, amount)
        return self._find_balance(account, at)

    def _find_balance(self, account: str, at: int) -> int | None:
        balances = [value for time, name, value in self._ledger if name == account and time <= at]
        return balances[-1] if balances else None

    def _spend(self, timestamp: int, account: str, amount: int) -> bool:
        balance = self._find_balance(account, timestamp)
        if balance is None or balance < amount:
            return False
        self._ledger.append((timestamp, account, balance - amount))
        self._expenses.append((account, amount))
        return True
