"""File system, level 4: glob.

A pattern has 1 to 200 characters, in components that each follow a "/". The
component "**" matches any number of consecutive names, even none. Any other
matches one name, and consists of lowercase letters, "?" for any one letter,
and "*" for any number of letters, even none; it never contains "**".

    >>> fs = FileSystem()
    >>> fs.make_directory("/src"), fs.write_file("/src/main", "")
    (True, True)
    >>> fs.make_link("/lib", "/src"), fs.glob("/*/m??n")
    (True, ['/src/main'])
    >>> fs.glob("/s*/**"), fs.glob("/**/*i*")
    (['/src', '/src/main'], ['/lib', '/src/main'])

Budget: O(k log k) time per `glob` without "**", where k counts the entries
of the root and of the directories that match leading components of the
pattern. Treat the pattern's length as a constant.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

_MAX_LINK_COUNT = 8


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


@dataclass(eq=False)
class _Link(_Entry):
    target: str


class FileSystem:
    """A tree of directories and files, in memory."""

    def __init__(self) -> None:
        """Initialize a file system with an empty root directory."""
        self._root = _Directory("", None)
        self._working_directory = self._root

    def make_directory(self, path: str) -> bool:
        """Create an empty directory and return True. Fail if the entry exists."""
        match self._resolve(path, follow_last=False):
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
        match self._resolve(path, follow_last=False):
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
        origin = self._resolve(source, follow_last=False)
        match origin, self._resolve(destination, follow_last=False):
            case (_, _, _Entry() as entry), (parent, name, None) if entry not in _walk_up(parent):
                _detach(entry)
                entry.name, entry.parent = name, parent
                parent.children[name] = entry
                return True
        return False

    def make_link(self, path: str, target: str) -> bool:
        """Create a link at `path` and return True. Fail if that entry
        exists. `target` is stored as it is, and need not exist.
        """
        match self._resolve(path, follow_last=False):
            case (parent, name, None):
                parent.children[name] = _Link(name, parent, target)
                return True
        return False

    def glob(self, pattern: str) -> list[str]:
        """Return the sorted paths, from the root, of the entries whose
        whole path matches: each once, and never the root. A link matches
        by its own name, and is never followed.
        """
        matches: set[_Entry] = {self._root}
        for component in _split_path(pattern):
            if component == "**":
                matches = _collect_subtrees(matches)
            else:
                children = (child for entry in matches for child in _list_children(entry))
                matches = {child for child in children if fnmatchcase(child.name, component)}
        return sorted(map(_format_path, matches - {self._root}))

    def _resolve(
        self, path: str, *, follow_last: bool = True
    ) -> tuple[_Directory, str, _Entry | None] | None:
        # Returns the last lookup, as (directory, name, entry if any); or None for an invalid path.
        directory, name = self._root if path.startswith("/") else self._working_directory, "."
        entry: _Entry | None = directory
        pending = _split_path(path)[::-1]  # a stack, with the next component on top
        link_count, must_exist = 0, False
        while pending:
            if not isinstance(entry, _Directory):
                return None
            directory, name = entry, pending.pop()
            entry = _find_entry(directory, name)
            if isinstance(entry, _Link) and (pending or follow_last):
                link_count += 1
                if link_count > _MAX_LINK_COUNT:
                    return None
                must_exist |= not pending  # the last component now comes from a target
                pending.extend(reversed(_split_path(entry.target)))
                entry = self._root if entry.target.startswith("/") else directory
            elif entry is None and must_exist:
                return None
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


def _list_children(entry: _Entry) -> list[_Entry]:
    return list(entry.children.values()) if isinstance(entry, _Directory) else []


def _collect_subtrees(roots: set[_Entry]) -> set[_Entry]:
    visited, stack = set(roots), list(roots)
    while stack:
        unvisited = set(_list_children(stack.pop())) - visited
        visited |= unvisited
        stack.extend(unvisited)
    return visited
