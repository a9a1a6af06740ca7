"""File storage, level 1: files and sizes.

There are no directories: a name is only a string. A call that fails changes
nothing.

Constraints, at every level:
- A file name has 1 to 20 characters: lowercase letters, "/" and ".".
- 0 <= size <= 10**9
- There are at most 100,000 calls.

    >>> storage = FileStorage()
    >>> storage.add_file("a.txt", 10), storage.add_file("a.txt", 20)
    (True, False)
    >>> storage.copy_file("a.txt", "b.txt"), storage.delete_file("a.txt")
    (True, 10)
    >>> storage.get_size("a.txt"), storage.get_size("b.txt")
    (None, 10)

Budget: O(1) time per call.
"""


class FileStorage:
    """Files by name, each with a size."""

    def __init__(self) -> None:
        """Initialize an empty storage."""
        raise NotImplementedError

    def add_file(self, name: str, size: int) -> bool:
        """Add a file. Return False if `name` exists."""
        raise NotImplementedError

    def get_size(self, name: str) -> int | None:
        """Return the file's size, or None if it does not exist."""
        raise NotImplementedError

    def copy_file(self, source: str, target: str) -> bool:
        """Copy a file. Return False if `source` does not exist, or if
        `target` does.
        """
        raise NotImplementedError

    def delete_file(self, name: str) -> int | None:
        """Delete the file. Return its size, or None if it does not exist."""
        raise NotImplementedError
