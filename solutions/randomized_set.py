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

import random


class RandomizedSet:
    """A set of integers."""

    def __init__(self) -> None:
        """Initialize an empty set."""
        self._values: list[int] = []
        self._indices: dict[int, int] = {}  # value -> its index in the list

    def insert(self, val: int) -> bool:
        """Add `val`, and return whether it was absent."""
        if val in self._indices:
            return False
        self._indices[val] = len(self._values)
        self._values.append(val)
        return True

    def remove(self, val: int) -> bool:
        """Remove `val`, and return whether it was present."""
        if val not in self._indices:
            return False
        # Overwrite it with the last value, so that nothing shifts.
        index, last = self._indices[val], self._values[-1]
        self._values[index], self._indices[last] = last, index
        self._values.pop()
        del self._indices[val]  # after the move, since `val` may be the last value
        return True

    def get_random(self) -> int:
        """Return a uniformly random element. The set is not empty."""
        return random.choice(self._values)
