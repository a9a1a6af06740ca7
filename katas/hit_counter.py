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


class HitCounter:
    """Counts the hits of the last five minutes."""

    def __init__(self) -> None:
        """Initialize a counter with no hits."""
        raise NotImplementedError

    def hit(self, timestamp: int) -> None:
        """Record one hit at `timestamp`."""
        raise NotImplementedError

    def get_hits(self, timestamp: int) -> int:
        """Return the number of hits at times t > timestamp - 300."""
        raise NotImplementedError
