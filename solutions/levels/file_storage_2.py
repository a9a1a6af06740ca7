"""File storage, level 2: the largest files.

Files are ranked by size, largest first, and ties by name in ascending
string order.

    >>> storage = FileStorage()
    >>> storage.add_file("log/b", 5), storage.add_file("log/a", 5)
    (True, True)
    >>> storage.add_file("logo", 9)
    True
    >>> storage.find_largest("log", 2), storage.find_largest("tmp", 2)
    ([('logo', 9), ('log/a', 5)], [])

Budget: O(n log n) time per `find_largest`, for n files.
"""

from collections.abc import Iterable


class FileStorage:
    """Files by name, each with a size."""

    def __init__(self) -> None:
        """Initialize an empty storage."""
        self._sizes: dict[str, int] = {}

    def add_file(self, name: str, size: int) -> bool:
        """Add a file. Return False if `name` exists."""
        if name in self._sizes:
            return False
        self._sizes[name] = size
        return True

    def get_size(self, name: str) -> int | None:
        """Return the file's size, or None if it does not exist."""
        return self._sizes.get(name)

    def copy_file(self, source: str, target: str) -> bool:
        """Copy a file. Return False if `source` does not exist, or if
        `target` does.
        """
        return source in self._sizes and self.add_file(target, self._sizes[source])

    def delete_file(self, name: str) -> int | None:
        """Delete the file. Return its size, or None if it does not exist."""
        return self._sizes.pop(name, None)

    def find_largest(self, prefix: str, k: int) -> list[tuple[str, int]]:
        """Return (name, size) for the top `k` files whose names start with
        `prefix`, or for all of them if there are fewer, in rank order.

        `prefix` may be empty; 1 <= k <= 100,000.
        """
        names = self._rank_files(name for name in self._sizes if name.startswith(prefix))
        return [(name, self._sizes[name]) for name in names[:k]]

    def _rank_files(self, names: Iterable[str]) -> list[str]:
        return sorted(names, key=lambda name: (-self._sizes[name], name))
