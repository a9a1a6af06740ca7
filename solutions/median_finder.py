"""Median of a data stream.

Constraints:
- -100,000 <= num <= 100,000
- There are at most 50,000 calls.

    >>> finder = MedianFinder()
    >>> finder.add_num(9)
    >>> finder.add_num(2)
    >>> finder.find_median()
    5.5
    >>> finder.add_num(4)
    >>> finder.find_median()
    4.0

Budget: O(log n) time per call, after n numbers.
"""

import heapq


class MedianFinder:
    """A stream of integers that supports median queries."""

    def __init__(self) -> None:
        """Initialize an empty stream."""
        self._lower: list[int] = []  # max-heap; holds the extra element when the count is odd
        self._upper: list[int] = []  # min-heap

    def add_num(self, num: int) -> None:
        """Add `num` to the stream."""
        # Pushing through the max-heap maintains the invariant max(lower) <= min(upper).
        heapq.heappush(self._upper, heapq.heappushpop_max(self._lower, num))
        if len(self._upper) > len(self._lower):
            heapq.heappush_max(self._lower, heapq.heappop(self._upper))

    def find_median(self) -> float:
        """Return the median: for an even count, the mean of the middle two.

        At least one number has been added.
        """
        if len(self._lower) > len(self._upper):
            return float(self._lower[0])
        return (self._lower[0] + self._upper[0]) / 2
