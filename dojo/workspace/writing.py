"""Atomic file writes."""

import os
from contextlib import suppress
from itertools import takewhile
from pathlib import Path


def write_atomically(path: Path, content: bytes, *, durable: bool = True) -> None:
    """Write all of `content` or nothing, whenever the process is killed or the disk fills up."""
    new_directories = list(takewhile(lambda parent: not parent.exists(), path.parents))
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with temporary.open("wb") as file:
            with suppress(OSError):  # a new file, or a file system without modes
                temporary.chmod(path.stat().st_mode)
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
    if durable:
        for created in (path, *new_directories):
            _sync_directory(created.parent)


def _sync_directory(directory: Path) -> None:
    """Make a rename or a new entry in `directory` survive a power loss."""
    with suppress(OSError):  # Windows and some network file systems cannot sync a directory
        descriptor = os.open(directory, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def remove_temporary_files(directory: Path, name: str = "*") -> None:
    """Remove the temporary files of `name` that an interrupted `write_atomically` left."""
    with suppress(OSError):
        for temporary in directory.glob(f".{name}.[0-9]*.tmp"):
            temporary.unlink()
