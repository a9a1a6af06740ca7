"""A store that remembers what each key held at any time.

Keys and values have 1 to 100 small letters or digits. Timestamps are from 1
to 10**7, and rise from each `set` to the next. There are up to 200,000 calls.

    >>> store = TimeMap()
    >>> store.set("sky", "grey", 3)
    >>> store.set("sky", "blue", 8)
    >>> store.get("sky", 2), store.get("sky", 7), store.get("sky", 8)
    ('', 'grey', 'blue')

Budget: O(log n) time a call, with n values stored.
"""


class TimeMap:
    """A history of values for each key."""

    def __init__(self) -> None:
        """Start empty."""
        raise NotImplementedError

    def set(self, key: str, value: str, timestamp: int) -> None:
        """Record that `key` holds `value` from `timestamp` on."""
        raise NotImplementedError

    def get(self, key: str, timestamp: int) -> str:
        """Return what `key` held at `timestamp`, or "" if it had no value."""
        raise NotImplementedError
