"""In-memory database, level 4: history and backups.

A restore is a write like any other: it changes neither the past that
`get_at` reads, nor any backup. 1 <= at <= timestamp.

    >>> db = Database()
    >>> db.set_with_ttl(1, "ann", "token", "abc", 5)
    >>> db.backup(4)
    >>> db.restore(20, 9)
    True
    >>> db.get(21, "ann", "token"), db.get(22, "ann", "token")
    ('abc', None)
    >>> db.get_at(23, "ann", "token", 5), db.get_at(24, "ann", "token", 6)
    ('abc', None)

Budget: O(log n) time per `get_at`, after n calls. `backup` and `restore`
have no budget.
"""

from bisect import bisect_right
from math import inf
from typing import NamedTuple


class _Version(NamedTuple):
    written_at: int
    value: str | None  # None is a tombstone
    expires_at: float = inf


class Database:
    """Records by key. A record maps field names to values."""

    def __init__(self) -> None:
        """Initialize an empty database."""
        self._records: dict[str, dict[str, list[_Version]]] = {}
        self._backup_times: list[int] = []

    def set(self, timestamp: int, key: str, field: str, value: str) -> None:
        """Set the field, replacing any previous value."""
        self._write(key, field, _Version(timestamp, value))

    def get(self, timestamp: int, key: str, field: str) -> str | None:
        """Return the field's value, or None if it does not exist."""
        return self.get_at(timestamp, key, field, timestamp)

    def delete(self, timestamp: int, key: str, field: str) -> bool:
        """Delete the field. Return whether it existed."""
        if self.get(timestamp, key, field) is None:
            return False
        self._write(key, field, _Version(timestamp, None))
        return True

    def scan(self, timestamp: int, key: str, prefix: str) -> list[tuple[str, str]]:
        """Return (field, value) for each field of the record that starts
        with `prefix`, sorted by field. `prefix` may be empty.
        """
        values = {field: self.get(timestamp, key, field) for field in self._records.get(key, {})}
        return sorted(
            (field, value)
            for field, value in values.items()
            if value is not None and field.startswith(prefix)
        )

    def set_with_ttl(self, timestamp: int, key: str, field: str, value: str, ttl: int) -> None:
        """Like `set`, but the field expires at `timestamp + ttl`."""
        self._write(key, field, _Version(timestamp, value, timestamp + ttl))

    def get_at(self, timestamp: int, key: str, field: str, at: int) -> str | None:
        """Return the value that the field had at time `at`, after any write
        at that time; or None if it did not exist then.
        """
        version = _find_live_version(self._records.get(key, {}).get(field, []), at)
        return version.value if version else None

    def backup(self, timestamp: int) -> None:
        """Save every field, with the time that it has left to live."""
        # The history is append-only, so a timestamp identifies a snapshot.
        self._backup_times.append(timestamp)

    def restore(self, timestamp: int, at: int) -> bool:
        """Replace all records with the latest backup made at or before `at`.

        A field that had r left to live expires at `timestamp + r`. If there
        is no such backup, change nothing and return False.
        """
        index = bisect_right(self._backup_times, at)
        if index == 0:
            return False
        backup_time = self._backup_times[index - 1]
        for fields in self._records.values():
            for history in fields.values():
                if saved := _find_live_version(history, backup_time):
                    remaining = saved.expires_at - backup_time
                    history.append(_Version(timestamp, saved.value, timestamp + remaining))
                else:
                    history.append(_Version(timestamp, None))
        return True

    def _write(self, key: str, field: str, version: _Version) -> None:
        self._records.setdefault(key, {}).setdefault(field, []).append(version)


def _find_live_version(history: list[_Version], at: int) -> _Version | None:
    index = bisect_right(history, at, key=lambda version: version.written_at)
    return history[index - 1] if index and at < history[index - 1].expires_at else None
