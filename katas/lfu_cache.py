"""Least frequently used (LFU) cache.

Constraints:
- 1 <= capacity <= 10,000
- 0 <= key <= 100,000 and 0 <= value <= 10⁹

    >>> cache = LFUCache(2)
    >>> cache.put(1, 10); cache.put(1, 11); cache.put(2, 20)
    >>> cache.put(3, 30)
    >>> cache.get(1), cache.get(2)
    (11, -1)

Budget: O(1) time per call.
"""


class LFUCache:
    """A key's frequency is its number of gets and puts while in the cache."""

    def __init__(self, capacity: int) -> None:
        """Initialize an empty cache."""
        raise NotImplementedError

    def get(self, key: int) -> int:
        """Return the key's value, or -1 if it is absent."""
        raise NotImplementedError

    def put(self, key: int, value: int) -> None:
        """Set the key's value.

        Before adding a key to a full cache, evict the key with the lowest
        frequency: in a tie, the least recently used.
        """
        raise NotImplementedError
