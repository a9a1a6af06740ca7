"""The results of the learner's own tests, and the output of `kata check-tests`."""

from pathlib import Path

from rich.text import Text

from dojo.results import Contrast, FailedTest, FaultCoverage, OwnTestReport
from dojo.views.terminal import format_count, render_escaped, render_paragraph
from dojo.views.verdicts import render_call, render_failure_details

_MAX_FAILED_TESTS = 3


def render_report(report: OwnTestReport, path: Path) -> Text:
    """Render the lines that follow a verdict."""
    lines = [Text.assemble("Your tests: ", _render_counts(report))]
    for test in report.failed[:_MAX_FAILED_TESTS]:
        lines += _render_failed_test(test, path)
        if test.fails_reference:
            lines.append(Text("    The reference fails it too, so the test is wrong.", "yellow"))
    return Text("\n").join(Text("    ") + line for line in lines + _render_omitted(report))


def render_coverage(coverage: FaultCoverage, path: Path) -> list[Text]:
    report = coverage.reference
    lines = [Text.assemble("On the reference: ", _render_counts(report))]
    for test in report.failed[:_MAX_FAILED_TESTS]:
        lines += _render_failed_test(test, path)
        if report.is_aborted:
            break
        reason = (
            "The reference fails it, so the test is wrong."
            if test.fails_reference
            else "It fails in your own code, or reads an attribute that is not in the statement."
        )
        lines.append(Text(f"    {reason} It is not counted.", "yellow"))
    faults = format_count(coverage.fault_count, "known fault")
    summary = f"your tests catch {coverage.caught_count} of {faults}"
    symbol, style = ("○", "yellow") if coverage.missed else ("✓", "green")
    if not coverage.fault_count:
        symbol, style, summary = "○", "yellow", "this kata has no known faults to catch"
    return [*lines, *_render_omitted(report), Text(f"{symbol} {summary}", style)]


def render_fault_hint(name: str, contrast: Contrast, failing_call: list[str]) -> list[Text]:
    lines = [Text.assemble(("A fault that they miss: ", "bold"), name.replace("_", " "))]
    if contrast.condition:
        return [*lines, render_paragraph(contrast.condition, "    ")]
    if failing_call:
        lines += [Text("    It shows in"), *(Text("    ") + x for x in render_call(failing_call))]
    return lines


def _render_counts(report: OwnTestReport) -> Text:
    if report.is_aborted:
        return Text("stopped, so no test has a result", "red")
    counts = [Text(f"{report.passed_count} passed", "green" if report.passed_count else "")]
    if report.failed:
        counts.append(Text(f"{len(report.failed)} failed", "red"))
    if report.unrun_count:
        counts.append(Text(f"{report.unrun_count} not run"))
    return Text(", ").join(counts)


def _render_failed_test(test: FailedTest, path: Path) -> list[Text]:
    title = render_escaped(f"✗ {test.name}   {test.failure.headline}", "red")
    return [title, *(Text("    ") + line for line in render_failure_details(test.failure, path))]


def _render_omitted(report: OwnTestReport) -> list[Text]:
    omitted_count = len(report.failed) - _MAX_FAILED_TESTS
    return [Text(f"… and {omitted_count} more", "dim")] if omitted_count > 0 else []
