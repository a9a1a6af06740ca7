"""Design a hit counter.

Constraints:
- Timestamps are in seconds, from 1 to 2·10⁹.
- They never decrease from call to call, and several hits may share one.
- There are at most 300 calls.

    >>> counter = HitCounter()
    >>> counter.hit(10); counter.hit(10); counter.hit(50)
    >>> counter.get_hits(309)
    3
    >>> counter.get_hits(310)
    1

Budget: O(1) time per call, amortized.
"""

from collections import deque

_WINDOW_SECONDS = 300


class HitCounter:
    """Counts the hits of the last five minutes."""

    def __init__(self) -> None:
        """Initialize a counter with no hits."""
        self._hits: deque[int] = deque()  # timestamps, the oldest first

    def hit(self, timestamp: int) -> None:
        """Record one hit at `timestamp`."""
        self._hits.append(timestamp)

    def get_hits(self, timestamp: int) -> int:
        """Return the number of hits at times t > timestamp - 300."""
        # Time never decreases, so an expired hit can be evicted, and is evicted only once.
        while self._hits and self._hits[0] <= timestamp - _WINDOW_SECONDS:
            self._hits.popleft()
        return len(self._hits)
