"""Time-based key-value store.

Constraints:
- Keys and values have 1 to 100 lowercase English letters or digits.
- 1 <= timestamp <= 10**7, strictly increasing across calls to `set`.
- There are at most 200,000 calls.

    >>> store = TimeMap()
    >>> store.set("sky", "gray", 3)
    >>> store.set("sky", "blue", 8)
    >>> store.get("sky", 2), store.get("sky", 7), store.get("sky", 8)
    ('', 'gray', 'blue')

Budget: O(log n) time per call, with n values stored.
"""

from bisect import bisect_right


class TimeMap:
    """A history of values for each key."""

    def __init__(self) -> None:
        """Initialize an empty store."""
        self._history: dict[str, list[tuple[int, str]]] = {}

    def set(self, key: str, value: str, timestamp: int) -> None:
        """Store `value` for `key` at `timestamp`."""
        # Timestamps are increasing, so appending keeps each history sorted.
        self._history.setdefault(key, []).append((timestamp, value))

    def get(self, key: str, timestamp: int) -> str:
        """Return the latest value set at or before `timestamp`, or ""."""
        history = self._history.get(key, [])
        index = bisect_right(history, timestamp, key=lambda entry: entry[0])
        return history[index - 1][1] if index else ""
