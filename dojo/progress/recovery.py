"""Find and reopen the timed attempts that `kata reset --all` dropped.

Before `kata update` existed, that command was the first step of each update.
"""

from dataclasses import dataclass

from dojo.content.catalog import Kata
from dojo.progress.journal import Journal, Record
from dojo.workspace.archive import ArchiveEntry

# The journal does not name the command. Only a bulk reset starts this many katas within a minute.
_BULK_RESET_KATA_COUNT = 40
_BULK_RESET_SECONDS = 60


@dataclass(frozen=True)
class DroppedAttempt:
    record: Record
    dropped_at: float
    code: ArchiveEntry | None  # None if the file was still the stub


def find_dropped_attempt(
    journal: Journal, kata: Kata, latest: ArchiveEntry | None
) -> DroppedAttempt | None:
    """Return the attempt that a bulk reset dropped, unless `latest` is code written since."""
    records = journal.list_records(kata.name)
    if not records or (record := records[-1]).outcome != "dropped":
        return None
    match journal.list_reset_times(kata.name, since=record.started):
        case [started_at, dropped_at, *_]:
            pass
        case _:
            return None
    kata_count = journal.count_reset_katas(dropped_at, tolerance=_BULK_RESET_SECONDS)
    if kata_count < _BULK_RESET_KATA_COUNT or (latest and latest.saved_at > dropped_at + 1):
        return None
    # The file was archived as the attempt started, and again as it was dropped.
    is_from_attempt = latest and latest.saved_at > (started_at + dropped_at) / 2
    return DroppedAttempt(record, dropped_at, latest if is_from_attempt else None)


def reopen_attempt(journal: Journal, attempt: DroppedAttempt) -> None:
    with journal.transaction():
        attempt.record.outcome = "open"
        journal.save_record(attempt.record)
        journal.delete_resets(attempt.record.kata, since=attempt.dropped_at)  # keeps its hints
