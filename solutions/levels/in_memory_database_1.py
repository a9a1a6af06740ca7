"""In-memory database, level 1: records and fields.

Constraints, at every level:
- 1 <= timestamp <= 10**9, strictly increasing from call to call.
- Keys and field names have 1 to 20 lowercase letters; values have 0 to 20.
- There are at most 100,000 calls.

    >>> db = Database()
    >>> db.set(1, "ann", "city", "oslo")
    >>> db.get(2, "ann", "city"), db.get(3, "ann", "team")
    ('oslo', None)
    >>> db.delete(4, "ann", "city"), db.delete(5, "ann", "city")
    (True, False)

Budget: O(1) time per call.
"""


class Database:
    """Records by key. A record maps field names to values."""

    def __init__(self) -> None:
        """Initialize an empty database."""
        self._records: dict[str, dict[str, str]] = {}

    def set(self, timestamp: int, key: str, field: str, value: str) -> None:
        """Set the field, replacing any previous value."""
        self._records.setdefault(key, {})[field] = value

    def get(self, timestamp: int, key: str, field: str) -> str | None:
        """Return the field's value, or None if it does not exist."""
        return self._records.get(key, {}).get(field)

    def delete(self, timestamp: int, key: str, field: str) -> bool:
        """Delete the field. Return whether it existed."""
        return self._records.get(key, {}).pop(field, None) is not None
