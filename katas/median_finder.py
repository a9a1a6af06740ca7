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


class MedianFinder:
    """A stream of integers that supports median queries."""

    def __init__(self) -> None:
        """Initialize an empty stream."""
        raise NotImplementedError

    def add_num(self, num: int) -> None:
        """Add `num` to the stream."""
        raise NotImplementedError

    def find_median(self) -> float:
        """Return the median: for an even count, the mean of the middle two.

        At least one number has been added.
        """
        raise NotImplementedError
