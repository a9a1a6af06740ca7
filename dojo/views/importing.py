"""The output of `kata import`."""

from collections.abc import Iterable
from pathlib import Path

from rich.console import Console
from rich.progress import track
from rich.text import Text

from dojo.views.terminal import (
    format_command,
    format_count,
    format_path,
    print_lines,
    render_escaped,
    render_heading,
    render_paragraph,
)
from dojo.views.verdicts import render_verdict
lazy from dojo.session.importing import ImportedFile

_ERROR_CONSOLE = Console(stderr=True)  # so that `--json` prints only JSON


def print_warning(directory: Path) -> None:
    text = f"This runs the Python code in {directory}, with your permissions. Ctrl-C stops it."
    _ERROR_CONSOLE.print(render_escaped(text, "yellow"), soft_wrap=True)


def show_progress(items: Iterable[object], total: int) -> None:
    """Exhaust `items` under a progress bar."""
    is_hidden = not _ERROR_CONSOLE.is_interactive
    for _ in track(
        items, "grading", total, console=_ERROR_CONSOLE, transient=True, disable=is_hidden
    ):
        pass


def print_report(files: list[ImportedFile]) -> None:
    if unmatched := [file for file in files if not file.kata]:
        print_lines(render_heading("Not matched"))
        print_lines(
            *(render_escaped(f"  {format_path(f.path)}: {f.reason}") for f in unmatched), ""
        )
    verdicts = [(file.path, file.verdict) for file in files if file.verdict]
    failing = [(path, verdict) for path, verdict in verdicts if verdict.verdict == "failing"]
    for path, verdict in failing:
        print_lines(render_escaped(format_path(path), "bold"), render_verdict(verdict, path), "")
    solved = [verdict.name for _, verdict in verdicts if verdict.verdict == "solved"]
    if solved:
        print_lines(render_paragraph(", ".join(sorted(set(solved))), "Known: "), "")
    counts = f"{len(solved)} solved, {len(failing)} failing, {len(unmatched)} not matched"
    if todo_count := len(verdicts) - len(solved) - len(failing):
        counts += f", {todo_count} not started"
    print_lines(Text(f"{format_count(len(files), 'Python file')}: {counts}.", "bold"))
    if solved:
        command = format_command("restore", solved[0])
        print_lines(f"The plan omits known katas. Your answers are archived: {command}")
    if failing:
        path, verdict = failing[0]
        command = format_command("why", verdict.name, "--file", path)
        print_lines(render_escaped(f"To step through a failure: {command}"))
