"""In-memory database, level 2: scans.

    >>> db = Database()
    >>> db.set(1, "ann", "team", "search")
    >>> db.set(2, "ann", "city", "oslo")
    >>> db.set(3, "ann", "tag", "new")
    >>> db.scan(4, "ann", "t"), db.scan(5, "bob", "")
    ([('tag', 'new'), ('team', 'search')], [])

Budget: O(f log f) time per scan, for a record that has had f fields.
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

    def scan(self, timestamp: int, key: str, prefix: str) -> list[tuple[str, str]]:
        """Return (field, value) for each field of the record that starts
        with `prefix`, sorted by field. `prefix` may be empty.
        """
        fields = self._records.get(key, {})
        return sorted((field, fields[field]) for field in fields if field.startswith(prefix))
