"""Rate limiter, level 3: a token bucket.

Add a limiter for requests that have different costs. Results must be exact.

    >>> limiter = TokenBucketLimiter(5, 2, 3)
    >>> limiter.allow(0, "ann", 5), limiter.allow(1, "ann", 1)
    (True, False)
    >>> limiter.get_remaining(2, "ann"), limiter.get_retry_after(2, "ann", 3)
    (1, 3)

Budget: O(1) time per call.
"""

from collections import defaultdict, deque


class FixedWindowLimiter:
    """Allows each client `limit` requests in each of the intervals
    [0, window), [window, 2 * window), and so on.
    """

    def __init__(self, limit: int, window: int) -> None:
        """Initialize a limiter that has seen no requests."""
        self._limit = limit
        self._window = window
        self._usage: dict[str, tuple[int, int]] = {}  # client → (window index, request count)

    def allow(self, timestamp: int, client: str) -> bool:
        """Return whether the request is allowed, and count it if it is."""
        count = self._count_requests(timestamp, client)
        if count == self._limit:
            return False
        self._usage[client] = timestamp // self._window, count + 1
        return True

    def get_remaining(self, timestamp: int, client: str) -> int:
        """Return how many more requests `client` would be allowed now."""
        return self._limit - self._count_requests(timestamp, client)

    def _count_requests(self, timestamp: int, client: str) -> int:
        window_index, count = self._usage.get(client, (None, 0))
        return count if window_index == timestamp // self._window else 0


class SlidingWindowLimiter:
    """Allows a request if fewer than `limit` of the client's requests count.
    An allowed request at time t counts during [t, t + window).
    """

    def __init__(self, limit: int, window: int) -> None:
        """Initialize a limiter that has seen no requests."""
        self._limit = limit
        self._window = window
        self._expiries: defaultdict[str, deque[int]] = defaultdict(deque)

    def allow(self, timestamp: int, client: str) -> bool:
        """Return whether the request is allowed, and count it if it is."""
        if self.get_remaining(timestamp, client) == 0:
            return False
        self._expiries[client].append(timestamp + self._window)
        return True

    def get_remaining(self, timestamp: int, client: str) -> int:
        """Return how many more requests `client` would be allowed now."""
        expiries = self._expiries[client]
        while expiries and expiries[0] <= timestamp:
            expiries.popleft()
        return self._limit - len(expiries)

    def get_retry_after(self, timestamp: int, client: str) -> int:
        """Return the shortest wait until the client's next request would be
        allowed; 0 if now.
        """
        if self.get_remaining(timestamp, client) > 0:
            return 0
        return self._expiries[client][0] - timestamp


class TokenBucketLimiter:
    """Gives each client a bucket that starts full, with `capacity` tokens.

    A bucket refills continuously, at `refill / period` tokens per unit of
    time, up to its capacity. Fractions of a token accumulate.
    """

    def __init__(self, capacity: int, refill: int, period: int) -> None:
        """Initialize a limiter that has seen no requests."""
        self._capacity = capacity
        self._refill = refill
        self._period = period
        # Fixed point: a level is in units of 1 / period of a token, so it is an exact integer.
        self._buckets: dict[str, tuple[int, int]] = {}  # client → (level, time of that level)

    def allow(self, timestamp: int, client: str, cost: int) -> bool:
        """Allow the request if the bucket has at least `cost` tokens, and
        take them. Return whether it is allowed.
        """
        level = self._compute_level(timestamp, client) - cost * self._period
        if level < 0:
            return False
        self._buckets[client] = level, timestamp
        return True

    def get_remaining(self, timestamp: int, client: str) -> int:
        """Return the number of tokens in the bucket, rounded down."""
        return self._compute_level(timestamp, client) // self._period

    def get_retry_after(self, timestamp: int, client: str, cost: int) -> int | None:
        """Return the shortest integer wait until the request would be
        allowed: 0 if now, or None if never.
        """
        if cost > self._capacity:
            return None
        deficit = max(0, cost * self._period - self._compute_level(timestamp, client))
        return (deficit + self._refill - 1) // self._refill  # ceiling division

    def _compute_level(self, timestamp: int, client: str) -> int:
        full = self._capacity * self._period
        level, updated_at = self._buckets.get(client, (full, timestamp))
        return min(full, level + (timestamp - updated_at) * self._refill)
