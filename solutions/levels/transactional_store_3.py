"""Transactional store, level 3: nested transactions.

`begin` may now be called inside a transaction. `commit` and `rollback` close
only the innermost one. A nested transaction's committed writes become part
of its parent, so a rollback of the parent undoes them too.

    >>> store = Store()
    >>> store.begin()
    >>> store.begin()
    >>> store.set("a", "x")
    >>> store.get_depth(), store.commit(), store.get("a")
    (2, True, 'x')
    >>> store.rollback(), store.get("a")
    (True, None)

Budget: O(1) time per call, amortized, at any depth. A `commit` may also take
time proportional to the number of writes that it commits.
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
        self._savepoints: list[int] = []  # the undo log's length at each open `begin`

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
        self._savepoints.append(len(self._undo_log))

    def commit(self) -> bool:
        """Close the transaction, keeping its writes. Return False if no
        transaction is open, and otherwise True.
        """
        if not self._savepoints:
            return False
        self._savepoints.pop()
        if not self._savepoints:
            self._undo_log.clear()
        return True

    def rollback(self) -> bool:
        """Close the transaction, undoing its writes. Return False if no
        transaction is open, and otherwise True.
        """
        if not self._savepoints:
            return False
        savepoint = self._savepoints.pop()
        while len(self._undo_log) > savepoint:
            write = self._undo_log.pop()
            self._assign_value(write.key, write.old)
        return True

    def get_depth(self) -> int:
        """Return the number of open transactions."""
        return len(self._savepoints)

    def _write_value(self, key: str, value: str | None) -> None:
        if self._savepoints:
            self._undo_log.append(_Write(key, self.get(key)))
        self._assign_value(key, value)

    def _assign_value(self, key: str, value: str | None) -> None:
        if key in self._values:
            self._counts[self._values.pop(key)] -= 1
        if value is not None:
            self._values[key] = value
            self._counts[value] += 1
