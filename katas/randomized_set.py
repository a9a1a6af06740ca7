"""A set with insertion, removal and random selection.

Constraints:
- -2³¹ <= val <= 2³¹ - 1
- There are at most 200,000 calls.

    >>> values = RandomizedSet()
    >>> values.insert(4), values.insert(9), values.insert(4)
    (True, True, False)
    >>> values.remove(4), values.remove(5)
    (True, False)
    >>> values.get_random()
    9

Budget: O(1) time per call, on average.
"""


class RandomizedSet:
    """A set of integers."""

    def __init__(self) -> None:
        """Initialize an empty set."""
        raise NotImplementedError

    def insert(self, val: int) -> bool:
        """Add `val`, and return whether it was absent."""
        raise NotImplementedError

    def remove(self, val: int) -> bool:
        """Remove `val`, and return whether it was present."""
        raise NotImplementedError

    def get_random(self) -> int:
        """Return a uniformly random element. The set is not empty."""
        raise NotImplementedError
