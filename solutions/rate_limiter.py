"""Rate limiter, level 4: client and global limits.

Add a limiter that also protects the whole service. Its memory must not grow
with the number of clients that it has seen.

    >>> limiter = TieredLimiter(1, 2, 10)
    >>> limiter.allow(0, "ann"), limiter.allow(1, "ann")
    (True, False)
    >>> limiter.allow(2, "bob"), limiter.allow(3, "eve")
    (True, False)
    >>> limiter.get_retry_after(4, "eve"), limiter.get_retry_after(4, "bob")
    (6, 8)

Budget: O(1) time per call, amortized; O(g) space, where g is `global_limit`.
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


class TieredLimiter:
    """Allows a request if fewer than `client_limit` of the client's requests
    count, and fewer than `global_limit` of all clients' requests together.
    An allowed request at time t counts during [t, t + window).
    """

    def __init__(self, client_limit: int, global_limit: int, window: int) -> None:
        """Initialize a limiter that has seen no requests."""
        self._client_limit = client_limit
        self._global_limit = global_limit
        self._window = window
        self._requests: deque[tuple[int, str]] = deque()  # (expiry, client), oldest first
        self._expiries: dict[str, deque[int]] = {}  # only clients with a request that counts

    def allow(self, timestamp: int, client: str) -> bool:
        """Return whether the request is allowed, and count it if it is."""
        if self.get_remaining(timestamp, client) == 0:
            return False
        expiry = timestamp + self._window
        self._requests.append((expiry, client))
        self._expiries.setdefault(client, deque()).append(expiry)
        return True

    def get_remaining(self, timestamp: int, client: str) -> int:
        """Return how many more requests `client` would be allowed now."""
        self._evict_expired(timestamp)
        client_remaining = self._client_limit - len(self._expiries.get(client, ()))
        return min(client_remaining, self._global_limit - len(self._requests))

    def get_retry_after(self, timestamp: int, client: str) -> int:
        """Return the shortest wait until a request would be allowed, if no
        others arrive; 0 if now.
        """
        if self.get_remaining(timestamp, client) > 0:
            return 0
        if len(self._expiries.get(client, ())) == self._client_limit:
            return self._expiries[client][0] - timestamp  # this also frees a global slot
        return self._requests[0][0] - timestamp

    def count_active_clients(self, timestamp: int) -> int:
        """Return the number of clients that have a request that counts."""
        self._evict_expired(timestamp)
        return len(self._expiries)

    def _evict_expired(self, timestamp: int) -> None:
        # The global queue finds idle clients, which a per-client check would never visit.
        while self._requests and self._requests[0][0] <= timestamp:
            _, client = self._requests.popleft()
            self._expiries[client].popleft()
            if not self._expiries[client]:
                del self._expiries[client]
