"""The bug report and the debrief of `kata debug`."""

import warnings
from contextlib import suppress
from difflib import unified_diff

from rich.table import Table
from rich.text import Text

from dojo.content.faulty_code import normalize_code
from dojo.session.debugging import DebugAttempt
from dojo.views.debrief import format_against_limit
from dojo.views.terminal import (
    console,
    format_count,
    format_duration,
    format_path,
    print_lines,
    render_escaped,
    render_heading,
)
from dojo.views.verdicts import render_failure

_DIFF_STYLES = {"-": "red", "+": "green"}
_COLUMN_GAP = 4


def render_bug_report(attempt: DebugAttempt) -> Text:
    path, state = attempt.workspace.get_path(attempt.kata), attempt.state
    faults = format_count(len(state.code.fault_names), "fault")
    title = render_heading(f"Bug report: {format_path(path)} has {faults}")
    return Text("\n").join([title, *render_failure(state.symptom, path)])


def print_debrief(attempt: DebugAttempt) -> None:
    state, entry = attempt.state, attempt.final_entry
    assert entry is not None
    if attempt.is_fixed:
        hints = f", {format_count(state.hint_count, 'hint')}" if state.hint_count else ""
        duration = format_against_limit(attempt.seconds, state.time_limit, "limit")
        print_lines(Text(f"✓ Fixed in {duration}{hints}.", "green"), "")
    else:
        print_lines(f"Given up after {format_duration(attempt.seconds)}.", "")
    names = [name.replace("_", " ") for name in state.code.fault_names]
    print_lines(f"The fault{'s' if len(names) > 1 else ''}: {'; '.join(names)}.", "")
    final_text = entry.read_text()
    with (
        suppress(SyntaxError, ValueError, RecursionError),
        warnings.catch_warnings(action="ignore"),
    ):
        final_text = normalize_code(attempt.kata, final_text)  # an editor may have reformatted it
    title = "Your fix" if attempt.is_fixed else "Your changes"
    _print_side_by_side(
        _render_diff("The fault, and its fix", state.code.text, state.code.correct_text),
        _render_diff(title, state.code.text, final_text),
    )
    path = format_path(attempt.workspace.get_path(attempt.kata))
    print_lines(
        "",
        f"{path} is {'your own code' if attempt.previous_entry else 'a clean stub'} again.",
        f"The debugged code is kept in {format_path(entry.path)}",
    )


def _render_diff(title: str, old: str, new: str) -> list[Text]:
    diff = list(unified_diff(old.splitlines(), new.splitlines(), n=1, lineterm=""))[3:]
    lines = [
        render_escaped("…" if line.startswith("@@") else line, _DIFF_STYLES.get(line[0], "dim"))
        for line in diff
    ]
    return [render_heading(title), *(lines or [Text("none", "dim")])]


def _print_side_by_side(left: list[Text], right: list[Text]) -> None:
    """Print `right` below `left` if the two do not fit in the terminal's width."""
    widths = [max(line.cell_len for line in column) for column in (left, right)]
    if sum(widths) + _COLUMN_GAP > console.width:
        print_lines(*left, "", *right)
        return
    table = Table.grid(padding=(0, _COLUMN_GAP))
    table.add_row(Text("\n").join(left), Text("\n").join(right))
    console.print(table)
