"""The output of `kata measure` and `kata compare`."""

import ast
from collections.abc import Mapping, Sequence
from math import log10

from rich.text import Text
lazy import plotext

from dojo.execution.source import Source
from dojo.results import (
    EXPONENTIAL_CLASS,
    Agreement,
    AttemptProfile,
    BudgetResult,
    FunctionProfile,
    Measured,
    StepCurve,
)
from dojo.views.terminal import (
    console,
    format_count,
    format_path,
    print_lines,
    render_escaped,
    render_heading,
    render_paragraph,
)
from dojo.views.verdicts import format_complexity, render_call, render_failure

type _Series = tuple[str, Mapping[int, float], str, str]  # label, steps by size, marker, color


def print_function_profiles(source: Source, profiles: Sequence[FunctionProfile]) -> None:
    """Print each function's complexity and worst-case input, and plot the first function."""
    for profile in profiles:
        time, space = (growth.name if growth else None for growth in (profile.time, profile.space))
        complexity = format_complexity(Measured(profile.function, time, space))
        print_lines(Text.assemble(render_heading(profile.function), "   ", complexity))
        print_lines(render_paragraph(profile.curve.shape, "    slowest on   "))
        print_lines(*(Text("    as in        ") + x for x in render_call(profile.example)[-1:]))
        if profile.peak_space_shape != profile.curve.shape:
            print_lines(render_paragraph(profile.peak_space_shape, "    most space   "))
        print_lines(*(render_paragraph(note, "    ") for note in profile.notes), "")
    for profile in profiles[:1]:
        _print_curve(source, profile.curve, [], f"{profile.function}: steps against n")


def print_attempt_profile(name: str, source: Source, profile: AttemptProfile) -> None:
    """Print one line for each input shape, and plot the worst one."""
    results = profile.budget_results
    print_lines(render_heading(f"{name}: growth on each shape of input"))
    print_lines(*map(_render_budget_result, results), "")
    print_lines(*(f"  {m.function}   {format_complexity(m)}" for m in profile.measured))
    for failure in profile.failures[:1]:
        if failure.kind != "time" or all(result.is_within_budget for result in results):
            print_lines(*render_failure(failure, source.path, indent="  "))
    worst = max(results, key=lambda result: (not result.is_within_budget, _get_usage(result)))
    baselines: list[_Series] = [
        (f"the most that O({worst.budget}) allows", worst.allowed, "·", "red"),
        ("reference", worst.reference, "o", "green"),
    ]
    print_lines("")
    _print_curve(source, worst.curve, baselines, f"Steps against n, on {worst.curve.shape}")


def print_agreement(agreement: Agreement) -> None:
    inputs = format_count(agreement.input_count, "input")
    print_lines(Text.assemble(("✓", "green"), f" They agree on {inputs}."))
    if count := agreement.skipped_count:
        print_lines(f"  Skipped, since the second function fails there: {count} more.")


def _print_curve(source: Source, curve: StepCurve, baselines: list[_Series], title: str) -> None:
    plot = _render_plot([*baselines, ("yours", curve.steps, "*", "cyan")])
    subtitle = f"{format_path(source.path)}: share of the work at n = {max(curve.steps):,}"
    print_lines(render_heading(title), plot, "", render_heading(subtitle))
    print_lines(*_render_line_profile(source, curve.by_line))


def _get_usage(result: BudgetResult) -> float:
    """Return the fraction of the step budget that the attempt used."""
    return max(result.curve.steps.values()) / max(result.allowed.values())


def _render_budget_result(result: BudgetResult) -> Text:
    if result.is_within_budget:
        symbol, style, summary = "✓", "green", f"within O({result.budget})"
    else:
        symbol, style, summary = "✗", "red", f"over O({result.budget})"
        if growth := result.observed_growth:
            rate = "exponentially" if growth == EXPONENTIAL_CLASS else f"like {growth}"
            summary = f"grows {rate}, {summary}"
    curve = result.curve
    line = render_paragraph(f"{curve.function} on {curve.shape}: {summary}", f"  {symbol} ")
    line.stylize(style, 2, 3)
    return line


def _render_plot(series: list[_Series]) -> Text:
    """Both axes are logarithmic, so the slope is the exponent."""
    plotext.terminal.limit(width=False, height=False)
    figure = plotext.figure
    figure.clear()
    figure.theme("colorless")
    figure.plot_size(max(30, min(console.width, 100) - 1), 16)
    all_ys: list[float] = []
    for _, points, marker, color in series:
        ys = [log10(max(steps, 1)) for steps in points.values()]
        styled_marker = plotext.marker(marker, plotext.pixel(foreground=color))
        figure.draw(figure.signal([log10(n) for n in points], ys, marker=styled_marker).lines())
        all_ys += ys
    low, high = min(all_ys), max(all_ys)
    ticks = [low + (high - low) * i / 4 for i in range(5)]
    sizes = sorted({n for _, points, _, _ in series for n in points})
    sizes = sizes[:: -max(1, len(sizes) // 5)]
    figure.ruler("x").ticks([log10(n) for n in sizes], [f"{n:,}" for n in sizes])
    figure.ruler("y").ticks(ticks, [f"{float(f'{10**tick:.2g}'):,.0f}" for tick in ticks])
    legend = [(f"  {marker} {label} ", color) for label, _, marker, color in reversed(series)]
    chart = Text.from_ansi(figure.build().string().rstrip())
    return Text.assemble(chart, "\n", *legend, (" (log scales)", "dim"))


def _render_line_profile(source: Source, steps_by_line: dict[int, int]) -> list[Text]:
    """Render each line with its share of the steps, omitting docstrings and uncalled functions."""
    omitted: set[int] = set()
    for node in ast.walk(source.tree):
        match node:
            case ast.Expr(ast.Constant()):
                omitted.update(range(node.lineno, (node.end_lineno or 0) + 1))
            case ast.FunctionDef():
                first = min([node.lineno, *(each.lineno for each in node.decorator_list)])
                span = range(first, (node.end_lineno or 0) + 1)
                if not any(map(steps_by_line.get, span)):
                    omitted.update(span)
    total = max(sum(steps_by_line.values()), 1)
    lines = []
    for number, code in enumerate(source.text.split("\n"), start=1):
        if code.strip() and number not in omitted:
            share = steps_by_line.get(number, 0) / total
            percent = f"{share:4.0%}" if share >= 0.005 else " <1%" if share else "    "
            gutter = (f"{percent} {'█' * round(6 * share):<6}", "red" if share > 0.5 else "yellow")
            lines.append(Text.assemble(gutter, (f"{number:>4}  ", "dim"), render_escaped(code)))
    return lines
