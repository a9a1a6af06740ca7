"""Transactional store, level 1: keys, values and counts.

Constraints, at every level:
- Keys have 1 to 20 printable ASCII characters; values have 0 to 20.
- There are at most 100,000 calls.

    >>> store = Store()
    >>> store.set("a", "on")
    >>> store.set("b", "on")
    >>> store.get("a"), store.get("c"), store.count("on")
    ('on', None, 2)
    >>> store.delete("a"), store.delete("a"), store.count("on")
    (True, False, 1)

Budget: O(1) time per call.
"""


class Store:
    """A map from keys to values."""

    def __init__(self) -> None:
        """Initialize an empty store."""
        raise NotImplementedError

    def set(self, key: str, value: str) -> None:
        """Set the key, replacing any previous value."""
        raise NotImplementedError

    def get(self, key: str) -> str | None:
        """Return the key's value, or None if it does not exist."""
        raise NotImplementedError

    def delete(self, key: str) -> bool:
        """Delete the key. Return whether it existed."""
        raise NotImplementedError

    def count(self, value: str) -> int:
        """Return the number of keys that have this value."""
        raise NotImplementedError
