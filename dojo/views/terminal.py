"""The console, and the formatting functions that all views share."""

import os
import shlex
import sys
import textwrap
from contextlib import AbstractContextManager, nullcontext, suppress
from datetime import date
from pathlib import Path

from rich.console import Console
from rich.text import Text
lazy from rich.syntax import Syntax

console = Console(
    markup=False,
    highlight=False,
    emoji=False,
    color_system=None if os.environ.get("NO_COLOR") else "auto",
)

_BAR_WIDTH = 10
_ESCAPES = {code: f"\\x{code:02x}" for code in [*range(9), *range(11, 32), *range(127, 160)]}
_ESCAPES |= {code: f"\\u{code:04x}" for code in range(0xD800, 0xE000)}


def is_interactive() -> bool:
    streams = (sys.stdin, sys.stdout, sys.stderr)  # Textual writes to stderr
    return all(stream.isatty() for stream in streams) and not console.is_dumb_terminal


def read_line(prompt: str) -> str | None:
    """Return the stripped input line, or None at end of file."""
    try:
        line: str | None = input(prompt).strip()
    except EOFError:
        line = None
    if line is None or not is_interactive():
        print_lines("")  # no newline was echoed
    return line


def print_lines(*lines: Text | str) -> None:
    """Print `lines`, wrapped only if the output is a terminal."""
    for line in lines:
        text = Text(line) if isinstance(line, str) else line
        if console.is_terminal:
            text = wrap_text(text, console.width)
        console.print(text, soft_wrap=True)


def wrap_text(text: Text, width: int) -> Text:
    """Break lines longer than `width` between words, with a hanging indent."""
    rows = []
    for line in text.split(allow_blank=True):
        if line.cell_len <= width:
            rows.append(line)
            continue
        indent = min(len(line.plain) - len(line.plain.lstrip()), width // 2)
        first, *rest = line[indent:].wrap(console, max(width - indent - 2, 1), overflow="fold")
        rows += [line[:indent] + first, *(Text(" " * (indent + 2)) + row for row in rest)]
    return Text("\n").join(rows)


def print_code(code: str) -> None:
    code = escape_control_characters(code).removesuffix("\n")
    if console.color_system:
        text = Syntax(code, "python", theme="ansi_dark").highlight(code)
        text.rstrip()
        print_lines(text)
    else:
        print(code)  # Rich would expand tabs


def show_spinner(message: str) -> AbstractContextManager[object]:
    can_animate = console.is_interactive and console.color_system
    return console.status(Text(message)) if can_animate else nullcontext()


def escape_control_characters(text: str) -> str:
    """Keep the terminal from interpreting escape sequences in the learner's text."""
    return text.translate(_ESCAPES)


def render_escaped(text: str, style: str = "") -> Text:
    return Text(escape_control_characters(text), style)


def render_heading(text: str) -> Text:
    return render_escaped(text, "bold")


def render_paragraph(text: str, label: str) -> Text:
    """Wrap `text` in a column to the right of `label`."""
    width = max(min(console.width, 100) - 1, len(label) + 20)
    text, indent = escape_control_characters(text), " " * len(label)
    return Text(textwrap.fill(text, width, initial_indent=label, subsequent_indent=indent))


def render_progress_bar(fraction: float) -> Text:
    """The bar is empty only at 0, and full only at 1."""
    filled = max(int(fraction * _BAR_WIDTH), 1) if fraction > 0 else 0
    return Text.assemble(("■" * filled, "green"), ("·" * (_BAR_WIDTH - filled), "dim"))


def render_two_columns(cells: list[Text]) -> list[Text]:
    """Lay out `cells` in column-major order, or in one column if two do not fit."""
    width = max(cell.cell_len for cell in cells) + 3
    if 2 * width - 3 > console.width:
        return cells
    half = (len(cells) + 1) // 2
    left, right = cells[:half], cells[half:]
    rows = [Text.assemble(a, " " * (width - a.cell_len), b) for a, b in zip(left, right)]
    return rows + left[len(right) :]


def format_command(name: str, *arguments: object) -> str:
    """Use the learner's launcher: under make or uv, `kata` may not be on the PATH."""
    joined = " ".join(
        _quote_path(each) if isinstance(each, Path) else str(each) for each in arguments
    )
    if "MAKELEVEL" not in os.environ:
        launcher = "uv run kata" if "UV_RUN_RECURSION_DEPTH" in os.environ else "kata"
        return f"{launcher} {name} {joined}".strip()
    quoted = f'"{joined}"' if " " in joined else joined
    return f"make {name} K={quoted}" if joined else f"make {name}"


def _quote_path(path: Path) -> str:
    text = format_path(path)
    return f'"{text}"' if sys.platform == "win32" else shlex.quote(text)


def format_path(path: Path) -> str:
    with suppress(ValueError):  # `path` is on another drive
        return min(os.path.relpath(path), str(path), key=len)
    return str(path)


def format_duration(seconds: float) -> str:
    minutes, seconds = divmod(int(seconds), 60)
    return f"{minutes}:{seconds:02}"


def format_relative_date(day: date) -> str:
    days = (day - date.today()).days
    return "today" if days <= 0 else "tomorrow" if days == 1 else f"in {days} days"


def format_count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
