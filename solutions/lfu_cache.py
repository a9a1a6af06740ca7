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

from collections import OrderedDict, defaultdict


class LFUCache:
    """A key's frequency is its number of gets and puts while in the cache."""

    def __init__(self, capacity: int) -> None:
        """Initialize an empty cache."""
        self._capacity = capacity
        self._frequencies: dict[int, int] = {}
        # frequency -> its keys and values, the least recently used first
        self._buckets: defaultdict[int, OrderedDict[int, int]] = defaultdict(OrderedDict)
        self._min_frequency = 1

    def get(self, key: int) -> int:
        """Return the key's value, or -1 if it is absent."""
        if key not in self._frequencies:
            return -1
        value = self._buckets[self._frequencies[key]][key]
        self.put(key, value)
        return value

    def put(self, key: int, value: int) -> None:
        """Set the key's value.

        Before adding a key to a full cache, evict the key with the lowest
        frequency: in a tie, the least recently used.
        """
        frequency = self._frequencies.get(key, 0)
        if frequency:
            self._remove_from_bucket(key, frequency)
        else:
            if len(self._frequencies) == self._capacity:
                evicted, _ = self._buckets[self._min_frequency].popitem(last=False)
                del self._frequencies[evicted]
            self._min_frequency = 1
        self._frequencies[key] = frequency + 1
        self._buckets[frequency + 1][key] = value

    def _remove_from_bucket(self, key: int, frequency: int) -> None:
        del self._buckets[frequency][key]
        if not self._buckets[frequency]:
            del self._buckets[frequency]
            if frequency == self._min_frequency:
                self._min_frequency += 1  # the key is about to enter that bucket
