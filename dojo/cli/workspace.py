"""`kata history`, `restore`, `reset`, `init` and `update`."""

from pathlib import Path

import click

from dojo.cli.common import (
    name_argument,
    names_argument,
    require_workspace,
    torch_option,
    try_journal,
)
from dojo.errors import DojoError, UsageError
lazy from dojo.cli.updating import update_workspace
lazy from dojo.content import catalog
lazy from dojo.content.catalog import Kata
lazy from dojo.progress import hints, recovery
lazy from dojo.progress.journal import Journal, Record
lazy from dojo.views import archive as view
lazy from dojo.views.terminal import (
    format_command,
    format_count,
    format_path,
    print_code,
    print_lines,
)
lazy from dojo.workspace.archive import ArchiveEntry
lazy from dojo.workspace.files import Workspace

_all_option = click.option("--all", "select_all", is_flag=True, help="Every kata.")
_graded_option = click.option("--graded", is_flag=True, help="Graded versions, not attempts.")


@click.command()
@name_argument
@click.argument("number", type=int, required=False, metavar="[N]")
@_graded_option
def history(name: str, number: int | None, graded: bool) -> None:
    """List your past attempts at a kata, or show number N."""
    kata, workspace = catalog.find_kata(name), Workspace.require_enclosing()
    if number is not None:
        entry = _get_entry(workspace, kata, number, graded)
        try_journal(workspace, hints.count_as_hint, kata)
        print_code(entry.read_text())
        return
    snapshots = workspace.get_snapshots(kata).list_entries()
    if graded:
        view.print_snapshots(kata, snapshots)
        return
    entries = workspace.get_archive(kata).list_entries()
    if entries or not snapshots:
        records = try_journal(workspace, Journal.list_records, kata.name)
        view.print_attempts(kata, entries, records or [])
    if snapshots:
        view.print_snapshot_summary(kata, snapshots[-1])


@click.command()
@names_argument
@_all_option
@_graded_option
def restore(names: tuple[str, ...], select_all: bool, graded: bool) -> None:
    """Restore your latest code, or with NAME N, past attempt N.

    A group or --all replaces only stubs, and reopens the attempts that `reset --all` dropped.
    """
    if bool(names) == select_all:
        raise UsageError("Name the katas to restore, or give --all.")
    workspace = Workspace.require_enclosing()
    if len(names) == 2 and names[1].removeprefix("-").isdecimal():
        kata = catalog.find_kata(names[0])
        _restore_entry(workspace, kata, _get_entry(workspace, kata, int(names[1]), graded))
        return
    named_katas = catalog.select_katas(name for name in names if not catalog.is_group(name))
    errors, restored_count = [], 0
    for kata in catalog.select_katas(names or catalog.get_katas()):
        try:
            restored_count += _restore_latest(workspace, kata, kata in named_katas, graded)
        except DojoError as error:
            errors.append(str(error))
    if errors:
        raise DojoError("\n".join(errors))
    if not restored_count:
        print_lines("There is nothing to restore.")


@click.command()
@names_argument
@_all_option
@torch_option
def reset(names: tuple[str, ...], select_all: bool, uses_torch: bool) -> None:
    """Archive your code and write a clean stub."""
    if bool(names) == select_all:
        raise UsageError("Name the katas to reset, or give --all.")
    workspace = require_workspace(uses_torch, names)
    for kata in catalog.select_katas(names or catalog.get_katas()):
        archived = workspace.reset_file(kata)
        try_journal(workspace, hints.record_reset, kata)
        if archived or not select_all:
            print_lines(f"{format_path(workspace.get_path(kata))} is a clean stub.")
            print_lines(*view.format_archive_notice(kata, archived))
    if select_all:
        print_lines("Every kata is a clean stub.")


@click.command()
@click.argument("directory", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
def init(directory: Path) -> None:
    """Create a workspace in DIR, or add new katas to one."""
    workspace = Workspace(directory.absolute())
    created = workspace.create_files()
    added = [path.name for path in created if path.parent != workspace.katas_directory]
    if kata_count := len(created) - len(added):
        added.insert(0, format_count(kata_count, "kata"))
    print_lines(
        f"Added to {directory}: {', '.join(added)}." if added else f"{directory} is up to date.",
        "In that directory, start with `kata practice`, or `kata plan` if you have a date.",
    )


@click.command()
@click.option("--offline", is_flag=True, help="Fetch nothing: use the installed version.")
def update(offline: bool) -> int:
    """Get the new version, and keep your answers and progress."""
    return update_workspace(offline)  # in a module of its own, whose imports must be eager


def _restore_latest(workspace: Workspace, kata: Kata, is_named: bool, graded: bool) -> bool:
    """Return whether anything was restored. Only a named kata has its edits replaced."""
    entry = workspace.find_latest_entry(kata)
    dropped = try_journal(workspace, recovery.find_dropped_attempt, kata, entry)
    is_current = entry is not None and workspace.matches_file(kata, entry)
    if dropped and (dropped.code or not is_named):
        if not workspace.has_edits(kata) or (dropped.code and is_current):
            _resume_attempt(workspace, kata, dropped)
            return True
    if is_named:
        if graded or not entry:
            entry = _get_entry(workspace, kata, None, graded)
        elif is_current and workspace.is_snapshot(kata, entry):
            entry = next(reversed(workspace.get_archive(kata).list_entries()), entry)
    elif not entry or is_current:
        return False
    elif workspace.has_edits(kata):
        command = format_command("restore", kata.name)
        print_lines(f"{kata.name} has edits, so it is kept. To replace it: {command}")
        return False
    elif record := _find_open_record(workspace, kata):
        if not _is_from_attempt(workspace, kata, entry, record):
            return False
    _restore_entry(workspace, kata, entry)
    return True


def _restore_entry(workspace: Workspace, kata: Kata, entry: ArchiveEntry) -> None:
    record = _find_open_record(workspace, kata)
    if record and _is_from_attempt(workspace, kata, entry, record):
        archived = workspace.overwrite_file(kata, entry.path.read_bytes())
    else:
        try_journal(workspace, hints.require_no_mock, kata)
        archived = workspace.overwrite_file(kata, entry.path.read_bytes())
        try_journal(workspace, hints.record_reset, kata)
    label = "graded version" if workspace.is_snapshot(kata, entry) else "attempt"
    print_lines(f"{format_path(workspace.get_path(kata))} is {label} {entry.number} again.")
    if archived and archived.path != entry.path:
        print_lines(*view.format_archive_notice(kata, archived))


def _resume_attempt(workspace: Workspace, kata: Kata, dropped: recovery.DroppedAttempt) -> None:
    if dropped.code and not workspace.matches_file(kata, dropped.code):
        workspace.overwrite_file(kata, dropped.code.path.read_bytes())
    try_journal(workspace, recovery.reopen_attempt, dropped)
    if dropped.code:
        # In the archive, the attempt's own code would be refused as a copy of a past attempt.
        workspace.move_to_snapshots(kata, dropped.code)
    command = format_command(*dropped.record.resume_arguments)
    print_lines(f"{format_path(workspace.get_path(kata))} is in its open attempt again: {command}")


def _find_open_record(workspace: Workspace, kata: Kata) -> Record | None:
    records = try_journal(workspace, Journal.list_open_records, kata.name)
    return records[-1] if records else None


def _is_from_attempt(workspace: Workspace, kata: Kata, entry: ArchiveEntry, record: Record) -> bool:
    return workspace.is_snapshot(kata, entry) and entry.saved_at > record.started


def _get_entry(workspace: Workspace, kata: Kata, number: int | None, graded: bool) -> ArchiveEntry:
    store = workspace.get_snapshots(kata) if graded else workspace.get_archive(kata)
    entries = {entry.number: entry for entry in store.list_entries()}
    label = "graded version" if graded else "attempt"
    if not entries:
        raise DojoError(f"{kata.name} has no past {label}s.")
    if number is not None and number not in entries:
        raise UsageError(f"{kata.name} has no {label} {number}; the latest is {max(entries)}.")
    return entries[number or max(entries)]
