"""In-memory database, level 3: time to live.

From the timestamp at which a field expires, every method treats it as
deleted. Setting a field replaces its expiry too: after `set`, it has none.
1 <= ttl <= 10**9.

    >>> db = Database()
    >>> db.set_with_ttl(10, "ann", "token", "abc", 5)
    >>> db.get(14, "ann", "token"), db.get(15, "ann", "token")
    ('abc', None)

Budget: O(log n) time per call, amortized, after n calls. It replaces level
1's budget; `scan` keeps its own.
"""

from math import inf
from typing import NamedTuple


class _Entry(NamedTuple):
    value: str
    expires_at: float


class Database:
    """Records by key. A record maps field names to values."""

    def __init__(self) -> None:
        """Initialize an empty database."""
        self._records: dict[str, dict[str, _Entry]] = {}

    def set(self, timestamp: int, key: str, field: str, value: str) -> None:
        """Set the field, replacing any previous value."""
        self._records.setdefault(key, {})[field] = _Entry(value, inf)

    def get(self, timestamp: int, key: str, field: str) -> str | None:
        """Return the field's value, or None if it does not exist."""
        # Lazy expiry: this is the only method that compares with the timestamp.
        entry = self._records.get(key, {}).get(field)
        return entry.value if entry and timestamp < entry.expires_at else None

    def delete(self, timestamp: int, key: str, field: str) -> bool:
        """Delete the field. Return whether it existed."""
        existed = self.get(timestamp, key, field) is not None
        self._records.get(key, {}).pop(field, None)
        return existed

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
        self._records.setdefault(key, {})[field] = _Entry(value, timestamp + ttl)
