from fractions import Fraction
from math import ceil, floor


class FixedWindowHistory:
    """Keep every allowed request, and count those in the current window."""

    def __init__(self, limit: int, window: int) -> None:
        self._limit, self._window = limit, window
        self._requests: list[tuple[int, str]] = []  # (window index, client)

    def allow(self, timestamp: int, client: str) -> bool:
        if is_allowed := self.get_remaining(timestamp, client) > 0:
            self._requests.append((timestamp // self._window, client))
        return is_allowed

    def get_remaining(self, timestamp: int, client: str) -> int:
        return self._limit - self._requests.count((timestamp // self._window, client))


class SlidingWindowHistory:
    """Keep every allowed request, and count the client's recent ones."""

    def __init__(self, limit: int, window: int) -> None:
        self._limit, self._window = limit, window
        self._requests: list[tuple[int, str]] = []  # (expiry, client)

    def allow(self, timestamp: int, client: str) -> bool:
        if is_allowed := self.get_remaining(timestamp, client) > 0:
            self._requests.append((timestamp + self._window, client))
        return is_allowed

    def get_remaining(self, timestamp: int, client: str) -> int:
        count = sum(name == client and expiry > timestamp for expiry, name in self._requests)
        return self._limit - count

    def get_retry_after(self, timestamp: int, client: str) -> int:
        times = [timestamp, *(expiry for expiry, _ in self._requests if expiry > timestamp)]
        return next(time for time in times if self.get_remaining(time, client) > 0) - timestamp


class TokenBucketHistory:
    """Keep every allowed request, and replay the client's with exact fractions."""

    def __init__(self, capacity: int, refill: int, period: int) -> None:
        self._capacity, self._rate = Fraction(capacity), Fraction(refill, period)
        self._requests: list[tuple[int, str, int]] = []

    def allow(self, timestamp: int, client: str, cost: int) -> bool:
        if is_allowed := self._count_tokens(timestamp, client) >= cost:
            self._requests.append((timestamp, client, cost))
        return is_allowed

    def get_remaining(self, timestamp: int, client: str) -> int:
        return floor(self._count_tokens(timestamp, client))

    def get_retry_after(self, timestamp: int, client: str, cost: int) -> int | None:
        wait = ceil((cost - self._count_tokens(timestamp, client)) / self._rate)
        return max(0, wait) if cost <= self._capacity else None

    def _count_tokens(self, timestamp: int, client: str) -> Fraction:
        tokens, previous = self._capacity, 0
        for time, name, cost in [*self._requests, (timestamp, client, 0)]:
            if name == client:
                tokens = min(self._capacity, tokens + (time - previous) * self._rate) - cost
                previous = time
        return tokens


class TieredHistory:
    """Keep every allowed request, and count the recent ones for both limits."""

    def __init__(self, client_limit: int, global_limit: int, window: int) -> None:
        self._client_limit, self._global_limit, self._window = client_limit, global_limit, window
        self._requests: list[tuple[int, str]] = []  # (expiry, client)

    def allow(self, timestamp: int, client: str) -> bool:
        if is_allowed := self.get_remaining(timestamp, client) > 0:
            self._requests.append((timestamp + self._window, client))
        return is_allowed

    def get_remaining(self, timestamp: int, client: str) -> int:
        names = [name for expiry, name in self._requests if expiry > timestamp]
        return min(self._client_limit - names.count(client), self._global_limit - len(names))

    def get_retry_after(self, timestamp: int, client: str) -> int:
        times = [timestamp, *(expiry for expiry, _ in self._requests if expiry > timestamp)]
        return next(time for time in times if self.get_remaining(time, client) > 0) - timestamp

    def count_active_clients(self, timestamp: int) -> int:
        return len({name for expiry, name in self._requests if expiry > timestamp})
