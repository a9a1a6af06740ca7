"""Rate limiter, level 1: fixed windows.

Constraints, at every level:
- 0 <= timestamp <= 10**9. It never decreases from call to call, but it may
  repeat. All other numeric arguments are integers from 1 to 10**9.
- Client names have 1 to 20 lowercase letters.
- There are at most 100,000 calls.

A denied request counts toward no limit, at any level.

    >>> limiter = FixedWindowLimiter(1, 10)
    >>> limiter.allow(8, "ann"), limiter.allow(9, "ann")
    (True, False)
    >>> limiter.get_remaining(9, "bob"), limiter.allow(10, "ann")
    (1, True)

Budget: O(1) time per call, amortized.
"""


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
