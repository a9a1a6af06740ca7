"""Transactional store, level 4: a log, and recovery.

Writes are appended to a log, a string, when they become permanent: at once
outside a transaction, or else at the outermost commit. They form one batch:
a record for each write, in call order, and then "C". A batch is never empty.

Every `set` is a write, even if redundant; so is a `delete` that returns True.
A record is "S" + key + value, or "D" + key, where each string is written as
its length in decimal, a colon, and its characters.

    >>> store = Store()
    >>> store.set("a", "on")
    >>> store.begin()
    >>> store.set("b", "")
    >>> store.delete("a"), store.commit(), store.get_log()
    (True, True, 'S1:a2:onCS1:b0:D1:aC')
    >>> store.recover("S1:a2:onCS1:b0:D1"), store.get("a"), store.get("b")
    (1, 'on', None)

Budget: O(n) time per `get_log` and `recover`, for a log of n characters.
The earlier budgets still hold, however long the log is.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple


class _Write(NamedTuple):
    key: str
    old: str | None  # None means that the key is absent
    new: str | None


class Store:
    """A map from keys to values."""

    def __init__(self) -> None:
        """Initialize an empty store."""
        self._reset_state()

    def _reset_state(self) -> None:
        self._values: dict[str, str] = {}
        self._counts: Counter[str] = Counter()
        self._undo_log: list[_Write] = []  # the writes that are not yet permanent
        self._savepoints: list[int] = []  # the undo log's length at each open `begin`
        self._batches: list[str] = []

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
        self._flush_permanent_writes()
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

    def get_log(self) -> str:
        """Return the whole log."""
        return "".join(self._batches)

    def recover(self, log: str) -> int:
        """Discard all keys and open transactions, and replay the complete
        batches of `log`, which become this store's log. Return their number.

        `log` is any prefix of some store's log, from empty to whole.
        """
        self._reset_state()
        for batch in _parse_batches(log):
            self.begin()
            for key, value in batch:
                self._write_value(key, value)
            self.commit()
        return len(self._batches)

    def _write_value(self, key: str, value: str | None) -> None:
        self._undo_log.append(_Write(key, self.get(key), value))
        self._assign_value(key, value)
        self._flush_permanent_writes()

    def _flush_permanent_writes(self) -> None:
        if self._undo_log and not self._savepoints:
            self._batches.append("".join(map(_encode_record, self._undo_log)) + "C")
            self._undo_log.clear()

    def _assign_value(self, key: str, value: str | None) -> None:
        if key in self._values:
            self._counts[self._values.pop(key)] -= 1
        if value is not None:
            self._values[key] = value
            self._counts[value] += 1


def _encode_record(write: _Write) -> str:
    key = f"{len(write.key)}:{write.key}"
    return f"D{key}" if write.new is None else f"S{key}{len(write.new)}:{write.new}"


def _parse_batches(log: str) -> Iterator[list[tuple[str, str | None]]]:
    # A batch is yielded only at its commit marker, so a truncated one is dropped.
    batch: list[tuple[str, str | None]] = []
    index = 0
    while index < len(log):
        kind, index = log[index], index + 1
        if kind == "C":
            yield batch
            batch = []
        else:
            key, index = _read_string(log, index)
            value, index = _read_string(log, index) if kind == "S" else (None, index)
            batch.append((key, value))


def _read_string(log: str, index: int) -> tuple[str, int]:
    colon = log.find(":", index)
    if colon == -1:
        return "", len(log)
    end = colon + 1 + int(log[index:colon])
    return log[colon + 1 : end], end
