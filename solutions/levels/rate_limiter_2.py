"""Rate limiter, level 2: a sliding window.

Fixed windows let a client send twice its limit around a boundary. Add a
limiter that does not.

    >>> limiter = SlidingWindowLimiter(2, 10)
    >>> limiter.allow(8, "ann"), limiter.allow(9, "ann")
    (True, True)
    >>> limiter.allow(10, "ann"), limiter.get_retry_after(10, "ann")
    (False, 8)
    >>> limiter.get_remaining(18, "ann")
    1

Budget: O(1) time per call, amortized, however large the limit is.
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
