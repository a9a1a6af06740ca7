"""Transactional store, level 2: commit and rollback.

Reads, including `count`, see the writes of an open transaction. A write
outside a transaction is permanent at once. At this level, `begin` is called
only when no transaction is open.

    >>> store = Store()
    >>> store.set("a", "old")
    >>> store.begin()
    >>> store.set("a", "new")
    >>> store.get("a"), store.count("old")
    ('new', 0)
    >>> store.rollback(), store.get("a"), store.commit()
    (True, 'old', False)

Budget: O(1) time per call, amortized, however many keys there are.
"""

from collections import Counter
from typing import NamedTuple


class _Write(NamedTuple):
    key: str
    old: str | None  # None means that the key is absent


class Store:
    """A map from keys to values."""

    def __init__(self) -> None:
        """Initialize an empty store."""
        self._values: dict[str, str] = {}
        self._counts: Counter[str] = Counter()
        self._undo_log: list[_Write] = []  # the writes that are not yet permanent
        self._is_in_transaction = False

    def set(self, key: str, value: str) -> None:
        """Set the key, replacing any previous value."""
        self._write_value(key, value)

    def get(self, key: str) -> str | None:
        """Return the key's value, or None if it does not exist."""
        return self._values.get(key)

    def delete(self, key: str) -> bool:
        """Delete the key. Return whether it existed."""
        if key not in self._values:
            return False
        self._write_value(key, None)
        return True

    def count(self, value: str) -> int:
        """Return the number of keys that have this value."""
        return self._counts[value]

    def begin(self) -> None:
        """Open a transaction."""
        self._is_in_transaction = True

    def commit(self) -> bool:
        """Close the transaction, keeping its writes. Return False if no
        transaction is open, and otherwise True.
        """
        if not self._is_in_transaction:
            return False
        self._is_in_transaction = False
        self._undo_log.clear()
        return True

    def rollback(self) -> bool:
        """Close the transaction, undoing its writes. Return False if no
        transaction is open, and otherwise True.
        """
        if not self._is_in_transaction:
            return False
        self._is_in_transaction = False
        while self._undo_log:
            write = self._undo_log.pop()
            self._assign_value(write.key, write.old)
        return True

    def _write_value(self, key: str, value: str | None) -> None:
        if self._is_in_transaction:
            self._undo_log.append(_Write(key, self.get(key)))
        self._assign_value(key, value)

    def _assign_value(self, key: str, value: str | None) -> None:
        if key in self._values:
            self._counts[self._values.pop(key)] -= 1
        if value is not None:
            self._values[key] = value
            self._counts[value] += 1
