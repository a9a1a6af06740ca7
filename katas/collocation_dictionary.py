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

Off limits: `sqlite3`, `dbm`, `shelve`, `mmap`.
"""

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
        raise NotImplementedError

    def __len__(self) -> int:
        """Return the number of pairs."""
        raise NotImplementedError

    def count(self, first: str, second: str) -> int:
        """Return the count of a pair: 0 if it, or either word, is unknown.

        Budget: O(log n) time.
        """
        raise NotImplementedError
