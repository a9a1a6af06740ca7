"""Rendering of verdicts and failures."""

from pathlib import Path

from rich.text import Text

from dojo.results import EXPONENTIAL_CLASS, CheckStatus, Failure, Measured, Verdict
from dojo.views.terminal import escape_control_characters, format_path, render_escaped

_INDENTED_NEWLINE = Text("\n    ")
_MAX_OUTPUT_LINES = 5
_MAX_LINE_WIDTH = 160
_MAX_CALL_WIDTH = 640
_MAX_CALL_LINES = 24
_STATUSES: dict[CheckStatus, tuple[str, str, str]] = {  # symbol, style, description
    "passed": ("✓", "green", "passes"),
    "failed": ("✗", "red", "fails"),
    "unwritten": ("○", "yellow", "not written yet"),
    "unchecked": ("·", "dim", "cannot be checked until more is written"),
}


def render_verdict(
    verdict: Verdict, path: Path, *, with_measured: bool = True, levels_before: int | None = None
) -> Text:
    """`levels_before` is how many levels earlier versions of the file have passed, if known."""
    name = Text(verdict.name, "bold")
    if verdict.is_level_unlocked(levels_before):
        status = f"   level {verdict.levels_passed} of {verdict.level_count} passed"
        return Text.assemble(("✓ ", "green"), name, (status, "green"))
    if verdict.verdict == "solved":
        title = Text.assemble(("✓ ", "green"), name, ("   solved", "green"))
        return _render_findings(title, verdict, path) if with_measured else title
    if verdict.verdict == "todo":
        return Text.assemble("○ ", name, f"   to do: write it in {format_path(path)}")
    first, *others = verdict.failures
    details = render_failure_details(first, path)
    for other in others:
        if other.call or other.frames or other.notes:
            details.append(render_escaped(f"Also {other.headline}", "red"))
            details += render_failure_details(other, path)
    if verdict.functions:
        for function, status in verdict.functions.items():
            details.append(_render_status(f"{function}: {_STATUSES[status][2]}", status))
    elif verdict.stages:
        details.append(Text("  ").join(_render_status(*item) for item in verdict.stages.items()))
    headline, level = first.headline, verdict.levels_passed + 1
    if verdict.level_count > 1:
        headline = f"level {level} of {verdict.level_count}: {headline}"
        if level <= (levels_before or 0):
            details.insert(0, Text(f"Level {level} passed before: a change broke it.", "yellow"))
    title = Text.assemble(("✗ ", "red"), name, "   ", render_escaped(headline, "red"))
    return _INDENTED_NEWLINE.join([title, *details])


def format_complexity(measured: Measured) -> str:
    return f"time {format_big_o(measured.time)} · space {format_big_o(measured.space)}"


def format_big_o(growth: str | None) -> str:
    if growth is None:
        return "unclear"
    return growth if growth == EXPONENTIAL_CLASS else f"O({growth})"


def render_call(call: list[str]) -> list[Text]:
    shown = [line if len(line) <= _MAX_CALL_WIDTH else _truncate_line(line) for line in call]
    if len(shown) > _MAX_CALL_LINES:
        shown[3:-6] = [f"...  # {len(shown) - 9:,} more lines"]
    lines = [render_escaped(line, "cyan") for line in shown]
    return lines if shown == call else [*lines, Text("(--json has the whole call)", "dim")]


def render_failure(failure: Failure, path: Path, indent: str = "") -> list[Text]:
    """Render the headline and details of a failure that is not part of a verdict."""
    details = [Text("    ") + line for line in render_failure_details(failure, path)]
    return [render_escaped(f"{indent}✗ {failure.headline}", "red"), *details]


def render_failure_details(failure: Failure, path: Path) -> list[Text]:
    lines = render_call(failure.call)
    lines += [render_escaped(f"  {line}".rstrip(), "dim") for line in failure.drawing]
    lines += map(render_escaped, failure.comparison)
    for line_number, code in failure.frames:
        location = (f"{format_path(path)}:{line_number}", "bold")
        lines.append(Text.assemble(location, "   ", render_escaped(_truncate_line(code))))
    lines += map(render_escaped, failure.notes)
    if output := failure.prints.splitlines():
        lines.append(Text("your output:", "dim"))
        lines += [render_escaped(f"│ {_truncate_line(x)}") for x in output[:_MAX_OUTPUT_LINES]]
        if len(output) > _MAX_OUTPUT_LINES:
            lines.append(Text("│ …", "dim"))
    return lines


def _render_findings(title: Text, verdict: Verdict, path: Path) -> Text:
    lines = []
    if len(verdict.measured) == 1:
        title.append(f" · {format_complexity(verdict.measured[0])}")
    else:
        width = max((len(measured.function) for measured in verdict.measured), default=0)
        lines += [Text(f"{m.function:<{width}}   {format_complexity(m)}") for m in verdict.measured]
    if verdict.input_count:
        title.append(f" · {verdict.input_count:,} inputs", "dim")
    if verdict.remarks:
        lines.append(Text("An interviewer would mention", "yellow"))
    for remark in verdict.remarks:
        location = f" ({format_path(path)}:{remark.line})" if remark.line else ""
        message = escape_control_characters(remark.message)
        lines.append(Text.assemble("· ", message, (location, "dim")))
    return _INDENTED_NEWLINE.join([title, *lines])


def _truncate_line(line: str) -> str:
    return line if len(line) <= _MAX_LINE_WIDTH else f"{line[:_MAX_LINE_WIDTH]}…"


def _render_status(label: str, status: CheckStatus) -> Text:
    symbol, style, _ = _STATUSES[status]
    return Text(f"{symbol} {label}", style)
