"""Past attempts at one kata, as plain numbered files, so that they survive a corrupt journal."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from dojo.workspace.writing import write_atomically

_TIMESTAMP_FORMAT = "%Y%m%dT%H%M%SZ"
_FILE_NAME = re.compile(r"(\d+)-(\d{8}T\d{6}Z)\.py")


@dataclass(frozen=True, order=True)
class ArchiveEntry:
    number: int
    archived_at: datetime
    path: Path

    @property
    def saved_at(self) -> float:
        """Seconds since the epoch. The mtime adds only the fraction, since a copy changes it."""
        second = self.archived_at.timestamp()
        return min(max(self.path.stat().st_mtime, second), second + 1)

    def read_text(self) -> str:
        return self.path.read_text(encoding="utf-8-sig", errors="replace")


@dataclass(frozen=True)
class Archive:
    directory: Path

    def list_entries(self) -> list[ArchiveEntry]:
        """Return the entries, oldest first."""
        matches = filter(
            None, (_FILE_NAME.fullmatch(path.name) for path in self.directory.glob("*.py"))
        )
        return sorted(
            ArchiveEntry(int(match[1]), datetime.fromisoformat(match[2]), self.directory / match[0])
            for match in matches
        )

    def find_entry(self, text: str) -> ArchiveEntry | None:
        """Return the latest entry equal to `text`, ignoring line endings."""
        return next(
            (entry for entry in reversed(self.list_entries()) if entry.read_text() == text), None
        )

    def add_entry(self, content: bytes) -> ArchiveEntry:
        """Append `content`, unless it equals the latest entry."""
        entries = self.list_entries()
        if entries and entries[-1].path.read_bytes() == content:
            return entries[-1]
        return self.append_entry(content)

    def append_entry(self, content: bytes, *, durable: bool = True) -> ArchiveEntry:
        entries = self.list_entries()
        number = entries[-1].number + 1 if entries else 1
        now = datetime.now(UTC)
        entry = ArchiveEntry(
            number, now, self.directory / f"{number:04}-{now:{_TIMESTAMP_FORMAT}}.py"
        )
        write_atomically(entry.path, content, durable=durable)
        return entry
