"""Record hints and peeks in the journal, and deny them during a mock interview."""

from itertools import takewhile

from dojo.content.catalog import Kata
from dojo.errors import DojoError
from dojo.progress.journal import Journal


def count_hints_taken(journal: Journal, kata: Kata) -> int:
    """Count the hints on the kata's level that were shown since it was last reset."""
    recent = takewhile(lambda kind: kind != "fresh", reversed(journal.list_events(kata.name)))
    return list(recent).count(_get_hint_event(kata))


def take_hint(journal: Journal, kata: Kata) -> list[int]:
    """Take the next hint and return its index. If none is left, return every index."""
    with journal.transaction():
        require_no_mock(journal, kata)
        hint_count = count_hints_taken(journal, kata)
        if hint_count >= len(kata.hints):
            return list(range(len(kata.hints)))
        journal.add_event(kata.name, _get_hint_event(kata))
        _increment_hint_count(journal, kata)
    return [hint_count]


def count_as_hint(journal: Journal, kata: Kata) -> None:
    """Record other help, such as `kata why`, without consuming a written hint."""
    with journal.transaction():
        require_no_mock(journal, kata)
        _increment_hint_count(journal, kata)


def is_solution_unlocked(journal: Journal, kata: Kata) -> bool:
    """Whether the kata has been solved and has no open timed attempt."""
    return "solved" in journal.list_events(kata.name) and not journal.list_open_records(kata.name)


def record_peek(journal: Journal, kata: Kata) -> None:
    with journal.transaction():
        journal.add_event(kata.name, "peek")
        for record in journal.list_open_records(kata.name):
            record.peeked = True
            journal.save_record(record)


def is_in_mock(journal: Journal, kata: Kata) -> bool:
    return any(record.mock for record in journal.list_open_records(kata.name))


def require_no_mock(journal: Journal, kata: Kata) -> None:
    if is_in_mock(journal, kata):
        raise DojoError(f"No help during a mock interview. Submit {kata.name} first: kata mock")


def record_reset(journal: Journal, kata: Kata) -> None:
    """Record that the kata's file was replaced: hints restart, and an open attempt is dropped."""
    with journal.transaction():
        journal.add_event(kata.name, "fresh")
        for record in journal.list_open_records(kata.name):
            record.outcome = "dropped"
            journal.save_record(record)


def _get_hint_event(kata: Kata) -> str:
    return "hint" if kata.level == 1 else f"hint {kata.level}"


def _increment_hint_count(journal: Journal, kata: Kata) -> None:
    for record in journal.list_open_records(kata.name):
        record.hints += 1
        journal.save_record(record)
