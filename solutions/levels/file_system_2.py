"""File system, level 2: relative paths and moves.

A path is now any components separated by "/". Empty ones are ignored, so
"a//b/" is "a/b". It starts at the root if it starts with "/", and otherwise
at the working directory, which is the root at first. "." is the directory
reached so far, and ".." is its parent; the root is its own parent.

Each component but the last must lead to an existing directory, so "a/../b"
is invalid unless "a" is one. A path that ends in "." or ".." is the
directory that it leads to, for every method.

`remove` fails on the working directory and its ancestors. If one of them is
moved, the working directory moves with it.

    >>> fs = FileSystem()
    >>> fs.make_directory("a"), fs.change_directory("a"), fs.move(".", "../b")
    (True, True, True)
    >>> fs.get_working_directory(), fs.remove("/b")
    ('/b', False)

Budget: O(d) time per `move`, where d is its paths' length plus their depth.
"""

from collections.abc import Iterator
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
        self._working_directory = self._root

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
            case (_, _, _Entry() as entry) if entry not in _walk_up(self._working_directory):
                _detach(entry)
                return True
        return False

    def change_directory(self, path: str) -> bool:
        """Set the working directory and return True. Fail if the path is
        not a directory.
        """
        match self._resolve(path):
            case (_, _, _Directory() as directory):
                self._working_directory = directory
                return True
        return False

    def get_working_directory(self) -> str:
        """Return its shortest path from the root, such as "/" or "/a/b"."""
        return _format_path(self._working_directory)

    def move(self, source: str, destination: str) -> bool:
        """Make `destination` the path of the entry at `source`, and return
        True. Fail if the source does not exist, or if the destination
        exists or is under the source. Both are resolved before the move.
        """
        match self._resolve(source), self._resolve(destination):
            case (_, _, _Entry() as entry), (parent, name, None) if entry not in _walk_up(parent):
                _detach(entry)
                entry.name, entry.parent = name, parent
                parent.children[name] = entry
                return True
        return False

    def _resolve(self, path: str) -> tuple[_Directory, str, _Entry | None] | None:
        # Returns the last lookup, as (directory, name, entry if any); or None for an invalid path.
        directory, name = self._root if path.startswith("/") else self._working_directory, "."
        entry: _Entry | None = directory
        for name in _split_path(path):
            if not isinstance(entry, _Directory):
                return None
            directory, entry = entry, _find_entry(entry, name)
        return directory, name, entry


def _split_path(path: str) -> list[str]:
    return [component for component in path.split("/") if component]


def _find_entry(directory: _Directory, component: str) -> _Entry | None:
    if component == ".":
        return directory
    if component == "..":
        return directory.parent or directory
    return directory.children.get(component)


def _detach(entry: _Entry) -> None:
    assert entry.parent, "the root cannot be detached"
    del entry.parent.children[entry.name]


def _walk_up(entry: _Entry | None) -> Iterator[_Entry]:
    while entry:
        yield entry
        entry = entry.parent


def _format_path(entry: _Entry) -> str:
    names = [ancestor.name for ancestor in _walk_up(entry)]
    return "/".join(reversed(names)) or "/"
