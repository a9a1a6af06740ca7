"""A hash table (哈希表).

Implement a hash map using only lists and the built-in `hash`.

- A key is any hashable object, including None. A value is any object.
- Distinct keys may have the same hash, and need not be orderable.

    >>> table = HashTable()
    >>> table["one"] = 1
    >>> table["two"] = 2
    >>> table["one"] = 11
    >>> del table["two"]
    >>> table["one"], "two" in table, len(table), list(table)
    (11, False, 1, ['one'])

Budget: O(1) time per call, amortized, for uniformly distributed hashes; O(n)
time to iterate over a table that has had no deletions. A new table takes
under 50 KB.

Off limits: `dict`, `set`, `frozenset`, `collections.ChainMap`,
`collections.Counter`, `collections.OrderedDict`, `collections.UserDict`,
`collections.defaultdict`.
"""

from collections.abc import Hashable, Iterator
from typing import Any


class HashTable:
    """A mapping with fast lookup by key."""

    def __init__(self) -> None:
        """Create an empty table."""
        raise NotImplementedError

    def __len__(self) -> int:
        """Return the number of keys."""
        raise NotImplementedError

    def __iter__(self) -> Iterator[Hashable]:
        """Yield each key once, in any order."""
        raise NotImplementedError

    def __contains__(self, key: Hashable) -> bool:
        """Return whether `key` is in the table."""
        raise NotImplementedError

    def __getitem__(self, key: Hashable) -> Any:
        """Return the value of `key`. Raise KeyError if it is absent."""
        raise NotImplementedError

    def __setitem__(self, key: Hashable, value: Any) -> None:
        """Map `key` to `value`, replacing any previous value."""
        raise NotImplementedError

    def __delitem__(self, key: Hashable) -> None:
        """Remove `key` and its value. Raise KeyError if it is absent."""
        raise NotImplementedError
