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
        raise NotImplementedError

    def allow(self, timestamp: int, client: str) -> bool:
        """Return whether the request is allowed, and count it if it is."""
        raise NotImplementedError

    def get_remaining(self, timestamp: int, client: str) -> int:
        """Return how many more requests `client` would be allowed now."""
        raise NotImplementedError
