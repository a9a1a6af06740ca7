"""The output of `kata test`, `why` and `run`."""

from collections import Counter
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

from rich.console import Group, RenderableType
from rich.text import Text
lazy from rich import box
lazy from rich.table import Table

from dojo.content.catalog import Kata
from dojo.results import CallResult, Contrast, Explanation, Repair, TraceStep, Verdict
from dojo.views.terminal import (
    escape_control_characters,
    format_command,
    format_path,
    print_lines,
    render_escaped,
    render_paragraph,
    show_spinner,
)
from dojo.views.verdicts import render_call, render_failure, render_verdict
lazy from dojo.content.pytorch import has_torch_import
lazy from dojo.progress.kata_progress import KataProgress
lazy from dojo.views.own_tests import render_report
lazy from dojo.views.progress import render_topics
lazy from dojo.views.study import render_statement

_MAX_INDENT = 6


def print_verdicts(
    stream: Iterator[Verdict],
    paths: dict[Kata, Path],
    named: set[str],
    pending: list[str],
    levels_before: dict[Kata, int | None],
) -> list[Verdict]:
    """Print each verdict as it arrives, then totals. A to-do not in `named` is only counted."""
    verdicts = []
    messages = {
        name: f"grading {name} ({i} of {len(pending)})" for i, name in enumerate(pending, 1)
    }
    for kata, path in paths.items():
        with show_spinner(messages[kata.name]) if kata.name in messages else nullcontext():
            verdict = next(stream)
        verdicts.append(verdict)
        if verdict.verdict != "todo" or kata.name in named:
            print_lines(render_verdict(verdict, path, levels_before=levels_before.get(kata)))
        if verdict.is_level_unlocked(levels_before.get(kata)):
            level = kata.get_level(verdict.levels_passed + 1)
            uses_torch = kata.accepts_torch and has_torch_import(path.read_text("utf-8", "replace"))
            print_lines("", render_statement(level, uses_torch=uses_torch))
        elif any(failure.call for failure in verdict.failures):
            is_default_path = path.parent.name == "katas" and path.stem == verdict.name
            options = [] if is_default_path else ["--file", path]
            command = format_command("why", verdict.name, *options)
            print_lines(Text(f"    Step through it: {command}", "dim"))
        elif levels_before.get(kata) and verdict.failures and verdict.is_only_unfinished:
            print_lines(Text(f"    The statement: {format_command('show', kata.name)}", "dim"))
        if verdict.own_tests:
            print_lines(render_report(verdict.own_tests, path))
        if verdict.verdict == "failing" and len(paths) > 1:
            print_lines("")
    counts: Counter[str] = Counter(verdict.verdict for verdict in verdicts)
    if counts["todo"] == len(paths) and not named:
        _print_welcome(paths)
    elif len(paths) > 1:
        print_lines("{solved} solved, {failing} failing, {todo} to do".format_map(counts))
    return verdicts


def format_debug_notice(kata: Kata) -> str:
    debug, restore, reset = (format_command(n, kata.name) for n in ("debug", "restore", "reset"))
    return (
        f"{kata.name}.py holds code from `{debug}`, so its verdict is not recorded. "
        f"For your own code: `{restore}`, or `{reset}`."
    )


def render_explanation(
    explanation: Explanation, path: Path, with_edit: bool, edit_action: str = "Adding --edit"
) -> RenderableType:
    verdict = explanation.verdict
    parts: list[RenderableType] = [render_verdict(verdict, path)]
    if explanation.steps:
        parts += [Text(), _render_trace(explanation.steps), Text()]
    parts += _render_contrast(explanation.contrast, verdict)
    if explanation.repair:
        parts += _render_repair(explanation.repair, path, with_edit, edit_action)
    elif explanation.steps:
        parts.append(Text("No small edit is known to fix it, so no line is named."))
    elif any(failure.kind in ("time", "space") for failure in verdict.failures):
        command = format_command("measure", verdict.name)
        parts.append(Text(f"\nEach line's share of the work: {command}"))
    return Group(*parts)


def render_call_result(result: CallResult, path: Path) -> list[Text]:
    lines = render_call(result.call)
    if len(result.call) > 1 and len(result.results) > 1 and len(lines) == len(result.call):
        for line, value in zip(reversed(lines), reversed(result.results)):
            if value != "None":
                line.append(f"  # {escape_control_characters(value)}", "default")
    elif result.results:
        lines.append(render_escaped(result.results[-1], "bold"))
    lines += [render_escaped(f"  {row}".rstrip()) for row in result.drawing]
    if result.prints:
        lines.append(Text("your output:", "dim"))
        lines += [render_escaped(f"│ {line}") for line in result.prints.splitlines()]
    if result.failure:
        lines += render_failure(replace(result.failure, call=[], drawing=[], prints=""), path)
    elif result.is_checked:
        lines.append(Text("✓ right", "green"))
    if not result.is_allowed:
        lines.append(Text("This input is outside the statement, so it is never graded.", "yellow"))
    return lines


def _print_welcome(paths: dict[Kata, Path]) -> None:
    print_lines(f"{len(paths)} katas to do, none started yet.", "")
    if len({kata.topic for kata in paths}) > 1:
        print_lines(*render_topics([KataProgress(kata) for kata in paths]))
    else:
        print_lines(render_paragraph(", ".join(kata.name for kata in paths), "  "))
    first_path = (format_path(next(iter(paths.values()))), "bold")
    print_lines(
        "",
        Text.assemble("Write ", first_path, f", then run `{format_command('test')}` again."),
        f"Or let `{format_command('practice')}` pick a kata and start the clock.",
        f"With an interview ahead, `{format_command('plan')}` schedules the work by day.",
    )


def _render_trace(steps: list[TraceStep]) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="dim")
    table.add_column("line", justify="right", style="dim", no_wrap=True)
    table.add_column("dry run", overflow="fold")
    table.add_column("changes", overflow="fold", style="cyan")
    for step in steps:
        style = "bold" if step.is_call else "" if step.line else "dim"
        code = render_escaped(" " * min(step.depth, _MAX_INDENT) + step.code, style)
        table.add_row(str(step.line or ""), code, render_escaped(", ".join(step.changes)))
    return table


def _render_contrast(contrast: Contrast, verdict: Verdict) -> list[Text]:
    lines = [render_paragraph(contrast.condition, "")] if contrast.condition else []
    if contrast.passing_call:
        calls = {"Fails:": verdict.failures[0].call, "Passes:": contrast.passing_call}
        for label, call in calls.items():
            for index, line in enumerate(render_call(call)):
                lines.append(Text(f"{'' if index else label:<8}") + line)
    return [*lines, Text()] if lines else []


def _render_repair(repair: Repair, path: Path, with_edit: bool, edit_action: str) -> list[Text]:
    parts = [(repair, "A small edit to this line makes the answers pass.")]
    if repair.second:
        parts = [
            (repair, "Two small edits make the answers pass: one to this line,"),
            (repair.second, "and one to this line."),
        ]
    lines = []
    for part, title in parts:
        lines.append(Text.assemble((f"{format_path(path)}:{part.line}", "bold"), f"   {title}"))
        if with_edit:
            lines += [render_escaped(f"- {line}", "red") for line in part.old]
            lines += [render_escaped(f"+ {line}", "green") for line in part.new]
        else:
            lines.append(render_escaped(f"    {part.code}", "yellow"))
    hint = Text(f"{edit_action} shows {'them' if repair.second else 'it'}.", "dim")
    return lines if with_edit else [*lines, hint]
