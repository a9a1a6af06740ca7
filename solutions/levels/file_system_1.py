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

from dataclasses import dataclass, field


@dataclass(eq=False)
class _Entry:
    name: str
    parent: _Directory | None


@dataclass(eq=False)
class _Directory(_Entry):
    children: dict[str, _Entry] = field(default_factory=dict)


@dataclass(eq=False)
class _File(_Entry):
    content: str


class FileSystem:
    """A tree of directories and files, in memory."""

    def __init__(self) -> None:
        """Initialize a file system with an empty root directory."""
        self._root = _Directory("", None)

    def make_directory(self, path: str) -> bool:
        """Create an empty directory and return True. Fail if the entry exists."""
        match self._resolve(path):
            case (parent, name, None):
                parent.children[name] = _Directory(name, parent)
                return True
        return False

    def write_file(self, path: str, content: str) -> bool:
        """Create the file or replace its content, and return True. Fail if
        the path is a directory.
        """
        match self._resolve(path):
            case (parent, name, None | _File()):
                parent.children[name] = _File(name, parent, content)
                return True
        return False

    def read_file(self, path: str) -> str | None:
        """Return the file's content, or None if the path is not a file."""
        match self._resolve(path):
            case (_, _, _File() as file):
                return file.content
        return None

    def list_directory(self, path: str) -> list[str] | None:
        """Return the sorted names of the directory's entries, or None if
        the path is not a directory.
        """
        match self._resolve(path):
            case (_, _, _Directory() as directory):
                return sorted(directory.children)
        return None

    def remove(self, path: str) -> bool:
        """Remove the entry with everything under it, and return True. Fail
        if it does not exist, or is the root.
        """
        match self._resolve(path):
            case (_, _, _Entry() as entry) if entry.parent:
                del entry.parent.children[entry.name]
                return True
        return False

    def _resolve(self, path: str) -> tuple[_Directory, str, _Entry | None] | None:
        # Returns the last lookup, as (directory, name, entry if any); or None for an invalid path.
        directory, name = self._root, ""
        entry: _Entry | None = directory
        for name in _split_path(path):
            if not isinstance(entry, _Directory):
                return None
            directory, entry = entry, entry.children.get(name)
        return directory, name, entry


def _split_path(path: str) -> list[str]:
    return [component for component in path.split("/") if component]
