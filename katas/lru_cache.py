"""Least recently used (LRU) cache.

Constraints:
- 1 <= capacity <= 3,000
- 0 <= key <= 10,000 and 0 <= value <= 100,000

    >>> cache = LRUCache(2)
    >>> cache.put(1, 10); cache.put(2, 20)
    >>> cache.get(1)
    10
    >>> cache.put(3, 30)
    >>> cache.get(2)
    -1

Budget: O(1) time per call.
"""


class LRUCache:
    """Both `get` and `put` count as a use of the key."""

    def __init__(self, capacity: int) -> None:
        """Initialize an empty cache."""
        raise NotImplementedError

    def get(self, key: int) -> int:
        """Return the key's value, or -1 if it is absent."""
        raise NotImplementedError

    def put(self, key: int, value: int) -> None:
        """Set the key's value. If over capacity, evict the LRU key."""
        raise NotImplementedError
