class ReplayLedger:
    """Replay all the events for each query, sorting the grants for each spend."""

    def __init__(self) -> None:
        self._events: list[tuple[int, int, int | None]] = []  # a spend has no expiry

    def grant(self, timestamp: int, amount: int, expires_at: int) -> None:
        self._events.append((timestamp, amount, expires_at))

    def spend(self, timestamp: int, amount: int) -> None:
        self._events.append((timestamp, amount, None))

    def get_balance(self, timestamp: int) -> int:
        grants, _, _ = self._replay_events(timestamp)
        return sum(unspent for expires_at, unspent in grants if timestamp < expires_at)

    def get_expired(self, timestamp: int) -> int:
        grants, _, _ = self._replay_events(timestamp)
        return sum(unspent for expires_at, unspent in grants if expires_at <= timestamp)

    def count_rejected(self, timestamp: int) -> int:
        _, _, rejected_count = self._replay_events(timestamp)
        return rejected_count

    def get_spent(self, start: int, end: int) -> int:
        _, spends, _ = self._replay_events(end)
        return sum(amount for time, amount in spends if start <= time)

    def _replay_events(self, until: int) -> tuple[list[list[int]], list[tuple[int, int]], int]:
        grants: list[list[int]] = []  # [expiry, unspent credits]
        spends = []
        rejected_count = 0
        for time, amount, expires_at in sorted(self._events, key=lambda event: event[0]):
            if time > until:
                break
            if expires_at is not None:
                grants.append([expires_at, amount])
                continue
            available = sorted(grant for grant in grants if time < grant[0])
            if sum(unspent for _, unspent in available) < amount:
                rejected_count += 1
                continue
            spends.append((time, amount))
            for grant in available:
                taken = min(grant[1], amount)
                grant[1] -= taken
                amount -= taken
        return grants, spends, rejected_count
