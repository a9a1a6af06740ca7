"""File system, level 1: directories and files.

An entry is a directory or a file. A path is "/", the root, or names that
each follow a "/", as in "/docs/todo". It is invalid unless each name but
the last is an existing directory. A call on an invalid path fails: like any
call that fails, it changes nothing, and returns False or None.

Constraints, at every level:
- A name has 1 to 20 lowercase letters; a file's content has 0 to 20.
- A path has 1 to 200 characters. There are at most 100,000 calls.

    >>> fs = FileSystem()
    >>> fs.write_file("/docs/todo", "call"), fs.make_directory("/docs")
    (False, True)
    >>> fs.write_file("/docs/todo", "call"), fs.read_file("/docs/todo")
    (True, 'call')
    >>> fs.list_directory("/"), fs.remove("/docs"), fs.list_directory("/docs")
    (['docs'], True, None)
"""


class FileSystem:
    """A tree of directories and files, in memory."""

    def __init__(self) -> None:
        """Initialize a file system with an empty root directory."""
        raise NotImplementedError

    def make_directory(self, path: str) -> bool:
        """Create an empty directory and return True. Fail if the entry exists."""
        raise NotImplementedError

    def write_file(self, path: str, content: str) -> bool:
        """Create the file or replace its content, and return True. Fail if
        the path is a directory.
        """
        raise NotImplementedError

    def read_file(self, path: str) -> str | None:
        """Return the file's content, or None if the path is not a file."""
        raise NotImplementedError

    def list_directory(self, path: str) -> list[str] | None:
        """Return the sorted names of the directory's entries, or None if
        the path is not a directory.
        """
        raise NotImplementedError

    def remove(self, path: str) -> bool:
        """Remove the entry with everything under it, and return True. Fail
        if it does not exist, or is the root.
        """
        raise NotImplementedError
