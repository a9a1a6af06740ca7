"""A hash table (哈希表).

Implement a hash map using only lists and the built-in `hash`.

- A key is any hashable object, including None. A value is any object.
- Distinct keys may have the same hash, and need not be orderable.

    >>> table = HashTable()
    >>> table["one"] = 1
    >>> table["two"] = 2
    >>> table["one"] = 11
    >>> del table["two"]
    >>> table["one"], "two" in table, len(table), list(table)
    (11, False, 1, ['one'])

Budget: O(1) time per call, amortized, for uniformly distributed hashes; O(n)
time to iterate over a table that has had no deletions. A new table takes
under 50 KB.
"""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import Any


@dataclass
class _Entry:
    key: Hashable
    value: Any


class HashTable:
    """A mapping with fast lookup by key."""

    def __init__(self) -> None:
        """Create an empty table."""
        self._buckets: list[list[_Entry]] = [[]]
        self._size = 0  # separate chaining, with a load factor of at most 1

    def __len__(self) -> int:
        """Return the number of keys."""
        return self._size

    def __iter__(self) -> Iterator[Hashable]:
        """Yield each key once, in any order."""
        return (entry.key for bucket in self._buckets for entry in bucket)

    def __contains__(self, key: Hashable) -> bool:
        """Return whether `key` is in the table."""
        return self._find_entry(key) is not None

    def __getitem__(self, key: Hashable) -> Any:
        """Return the value of `key`. Raise KeyError if it is absent."""
        entry = self._find_entry(key)
        if entry is None:
            raise KeyError(key)
        return entry.value

    def __setitem__(self, key: Hashable, value: Any) -> None:
        """Map `key` to `value`, replacing any previous value."""
        if entry := self._find_entry(key):
            entry.value = value
            return
        self._get_bucket(key).append(_Entry(key, value))
        self._size += 1
        if self._size > len(self._buckets):
            self._resize()

    def __delitem__(self, key: Hashable) -> None:
        """Remove `key` and its value. Raise KeyError if it is absent."""
        entry = self._find_entry(key)
        if entry is None:
            raise KeyError(key)
        self._get_bucket(key).remove(entry)
        self._size -= 1

    def _get_bucket(self, key: Hashable) -> list[_Entry]:
        return self._buckets[hash(key) % len(self._buckets)]

    def _find_entry(self, key: Hashable) -> _Entry | None:
        for entry in self._get_bucket(key):
            if entry.key == key:
                return entry
        return None

    def _resize(self) -> None:
        # Doubling rehashes n entries only after n / 2 insertions, which is amortized O(1).
        entries = [entry for bucket in self._buckets for entry in bucket]
        self._buckets = [[] for _ in range(2 * len(self._buckets))]
        for entry in entries:
            self._get_bucket(entry.key).append(entry)
