"""The output of `kata history`: archived attempts and graded versions."""

from dojo.content.catalog import Kata
from dojo.views.terminal import (
    escape_control_characters,
    format_command,
    format_count,
    format_duration,
    print_lines,
    render_heading,
)
from dojo.workspace.archive import ArchiveEntry
lazy from dojo.progress.journal import Record


def format_archive_notice(kata: Kata, entry: ArchiveEntry | None) -> list[str]:
    """Return the line that says how to restore `entry`, or no lines if it is None."""
    if entry is None:
        return []
    return [f"Your earlier code is archived: {format_command('restore', kata.name, entry.number)}"]


def print_attempts(kata: Kata, entries: list[ArchiveEntry], records: list[Record]) -> None:
    if not entries:
        print_lines(f"{kata.name} has no past attempts.")
        return
    outcomes = {record.archived: _format_outcome(record) for record in records if record.archived}
    print_lines(render_heading(f"Past attempts at {kata.name}"))
    for entry in entries:
        timestamp = f"{entry.archived_at.astimezone():%Y-%m-%d %H:%M}"
        print_lines(f"{entry.number:>4}  {timestamp}  {outcomes.get(entry.number, 'archived')}")
    _print_usage(f"{kata.name} N")


def print_snapshots(kata: Kata, snapshots: list[ArchiveEntry]) -> None:
    if not snapshots:
        print_lines(f"{kata.name} has no graded versions.")
        return
    print_lines(render_heading(f"Graded versions of {kata.name}"))
    for entry in snapshots:
        timestamp = f"{entry.archived_at.astimezone():%Y-%m-%d %H:%M:%S}"
        line_count = format_count(len(entry.read_text().splitlines()), "line")
        print_lines(f"{entry.number:>4}  {timestamp}  {line_count}")
    _print_usage(f"{kata.name} N --graded")


def print_snapshot_summary(kata: Kata, latest: ArchiveEntry) -> None:
    timestamp = f"{latest.archived_at.astimezone():%Y-%m-%d %H:%M}"
    print_lines(f"Last graded {timestamp}: {format_command('restore', kata.name, '--graded')}")
    print_lines(f"Every graded version: {format_command('history', kata.name, '--graded')}")


def _print_usage(arguments: str) -> None:
    print_lines("", f"Show one: {format_command('history', arguments)}")
    print_lines(f"Restore it: {format_command('restore', arguments)}")


def _format_outcome(record: Record) -> str:
    duration = "untimed" if record.is_untimed_pass else f"in {format_duration(record.seconds)}"
    parts = [
        f"{record.outcome} {duration}",
        escape_control_characters(record.remark)[:40],
        "mock" if record.mock else "",
        "peeked" if record.peeked else "",
        format_count(record.hints, "hint") if record.hints else "",
    ]
    return ", ".join(filter(None, parts))
