"""A collocation dictionary (词搭配字典).

Design a read-only store of bigram counts (how often one word follows another)
for 100,000 words and up to a billion ordered pairs. A word is any string.

    >>> records = [("good", "evening", 900), ("evening", "meal", 120)]
    >>> store = CollocationDictionary(records)
    >>> store.count("good", "evening"), store.count("evening", "good")
    (900, 0)
    >>> len(store)
    2

Once built, it may use 32 bytes per pair plus 1,000 bytes per distinct word,
counting every Python object that it references.
"""

from array import array
from bisect import bisect_left
from collections.abc import Iterable


class CollocationDictionary:
    """A read-only table of counts, keyed by word pair."""

    def __init__(self, records: Iterable[tuple[str, str, int]]) -> None:
        """Store each (first word, second word, count).

        - `records` is unsorted, and may be a single-pass iterator.
        - Pairs are unique, and 0 < count < 2**32.
        - Do not modify the records.

        Budget: O(n log n) time for n pairs.
        """
        self._ids: dict[str, int] = {}
        rows = []
        for first, second, count in records:
            for word in first, second:
                self._ids.setdefault(word, len(self._ids))
            rows.append((self._pack_key(first, second), count))
        rows.sort()
        # An array stores unboxed integers: 8 + 4 bytes per pair. A list would hold an 8-byte
        # pointer to a 32-byte object for each number.
        self._keys = array("Q", (key for key, _ in rows))
        self._counts = array("I", (count for _, count in rows))

    def __len__(self) -> int:
        """Return the number of pairs."""
        return len(self._keys)

    def count(self, first: str, second: str) -> int:
        """Return the count of a pair: 0 if it, or either word, is unknown.

        Budget: O(log n) time.
        """
        if first not in self._ids or second not in self._ids:
            return 0
        key = self._pack_key(first, second)
        index = bisect_left(self._keys, key)
        return self._counts[index] if index < len(self) and self._keys[index] == key else 0

    def _pack_key(self, first: str, second: str) -> int:
        return self._ids[first] << 32 | self._ids[second]
