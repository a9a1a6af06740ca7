"""The output of `kata list`, `plan` and `stats`."""

from collections import Counter
from datetime import date, timedelta

from rich.text import Text

from dojo.content import catalog
from dojo.content.catalog import Kata
from dojo.progress.journal import Record
from dojo.progress.kata_progress import KataProgress, group_by_topic
from dojo.progress.schedule import Rating
from dojo.views.terminal import (
    format_command,
    format_count,
    format_duration,
    format_relative_date,
    print_lines,
    render_heading,
    render_paragraph,
    render_progress_bar,
    render_two_columns,
)
lazy from dojo.progress.plan import Plan
lazy from dojo.progress.scheduler import Day
lazy from dojo.progress.stats import WEEKS, Readiness, Stats, rank_weak_topics

_MAX_NAMES = 3
_MAX_PLAN_DAYS = 28
_MAX_RECENT_KATAS = 8
_MAX_RECENT_TIMES = 4
_STATES = {  # symbol, label, style
    "solved": ("✓", "solved", "green"),
    "failing": ("✗", "failing", "red"),
    "edited": ("?", "not graded", "yellow"),
    "todo": ("○", "to do", "dim"),
}
_RATING_LABELS = {
    Rating.AGAIN: "to do again",
    Rating.HARD: "slow or with a hint",
    Rating.GOOD: "clean",
    Rating.EASY: "clean",
}
_MISTAKE_LABELS = {
    "answer": "wrong answers",
    "error": "errors",
    "time": "too slow",
    "space": "too much space",
    "method": "another algorithm",
    "shortcut": "off limits",
}


def print_overview(items: list[KataProgress]) -> None:
    """Print a summary that fits one screen for any number of katas."""
    solved = {item.kata for item in items if item.state == "solved"}
    groups = [
        f"{name}:{len(solved.intersection(katas))}/{len(katas)}"
        for name, katas in catalog.get_groups().items()
        if name not in catalog.get_topics()
    ]
    print_lines(render_heading(_format_totals(items)), *render_topics(items), "")
    _print_labeled("lists", "  ".join(groups))
    _print_names("in progress", [item for item in items if item.state in ("failing", "edited")])
    _print_names("clock paused", [item for item in items if item.open_record])
    _print_names("due", [item for item in items if item.is_due(date.today())])
    print_lines(f"`{format_command('list', 'trees')}` shows the katas of a topic or a list.")


def render_topics(items: list[KataProgress]) -> list[Text]:
    by_topic = group_by_topic(items)
    width = max(map(len, by_topic))
    cells = []
    for topic, members in by_topic.items():
        solved_count = sum(item.state == "solved" for item in members)
        bar = render_progress_bar(solved_count / len(members))
        cells.append(Text.assemble(f"{topic:<{width}} ", bar, f" {solved_count:>2}/{len(members)}"))
    return render_two_columns(cells)


def print_kata_table(items: list[KataProgress]) -> None:
    if not items:
        print_lines("No kata matches.")
        return
    width = max(len(item.kata.name) for item in items)
    header = f"priority  difficulty  {'state':<10}   par    best  review"
    lines = [Text(f"{'':<{width - 1}}{header}", "dim")]
    for topic, members in group_by_topic(items).items():
        lines += [render_heading(topic), *(_render_kata_row(item, width) for item in members)]
    print_lines(Text("\n").join([*lines, Text(), Text(_format_totals(items))]))


def _format_totals(items: list[KataProgress]) -> str:
    solved_count = sum(item.state == "solved" for item in items)
    due_count = sum(item.is_due(date.today()) for item in items)
    return f"{solved_count} of {len(items)} solved, {due_count} due for review"


def _format_names(katas: list[Kata]) -> str:
    names = ", ".join(kata.name for kata in katas[:_MAX_NAMES])
    return names + (f" and {len(katas) - _MAX_NAMES} more" if len(katas) > _MAX_NAMES else "")


def _print_names(label: str, items: list[KataProgress]) -> None:
    if items:
        _print_labeled(label, _format_names([item.kata for item in items]))


def _print_labeled(label: str, text: str) -> None:
    line = render_paragraph(text, f"{label:<13}")
    line.stylize("dim", 0, len(label))
    print_lines(line)


def _render_kata_row(item: KataProgress, name_width: int) -> Text:
    kata, today = item.kata, date.today()
    symbol, state, style = _STATES[item.state]
    if kata.levels and item.workspace and item.state == "failing":
        state = f"level {item.workspace.get_current_level(kata).level}/{kata.level_count}"
    elif item.state == "todo" and not item.is_new and not item.finished:
        state = "known"
    best = "" if item.best_seconds is None else format_duration(item.best_seconds)
    row = Text.assemble(
        (f"  {symbol} ", style),
        f"{kata.name:<{name_width}}  {kata.priority or ' '}  {kata.difficulty:<12}",
        (f"{state:<10}", style),
        f" {format_duration(60 * kata.par_minutes):>5}  {best:>6}  ",
    )
    if record := item.open_record:
        row.append(f"at {format_duration(record.seconds)}", "yellow")
    elif due := item.get_due_date(today):
        row.append(Text("due now", "yellow") if due <= today else format_relative_date(due))
    row.rstrip()
    return row


def print_plan(plan: Plan) -> None:
    goal = plan.goal
    deadline = f"{goal.interview:%a %d %b}, {format_relative_date(goal.interview)}"
    title = render_heading(
        f"{goal.track} · {plan.level} · {goal.minutes} minutes a day · to {deadline}"
    )
    lines = [title, Text(), *map(_render_day, plan.days[:_MAX_PLAN_DAYS])]
    if omitted_days := plan.days[_MAX_PLAN_DAYS:]:
        lines.append(Text(f"and {format_count(len(omitted_days), 'more day')}", "dim"))
    # The summary comes last, so that a long plan does not scroll it off the screen.
    print_lines(Text("\n").join([*lines, Text(), *_render_plan_summary(plan)]))


def _render_day(day: Day) -> Text:
    items = [f"✓{kata.name}" for kata in day.done] + [f"✗{kata.name}" for kata in day.failed]
    items += [f"↻{kata.name}" for kata in day.reviews]
    items += [kata.name + _format_levels(day.levels.get(kata)) for kata in day.new]
    if day.reserved_review_minutes:
        items.append("reviews")
    if day.mock_minutes:
        items.append("a mock")
    is_today = day.date == date.today()
    label = f"{'today' if is_today else f'{day.date:%a %d %b}':<10} {day.minutes:>4} min  "
    line = render_paragraph(", ".join(items or ["the quiz"]), label)
    line.stylize("bold" if is_today else "dim", 0, len(label))
    line.highlight_regex(r"✓\w+", "green")
    line.highlight_regex(r"✗\w+", "red")
    line.highlight_regex(r"↻\w+|\breviews\b", "cyan")
    line.highlight_regex(r"a mock", "magenta")
    return line


def _format_levels(levels: range | None) -> str:
    if not levels:
        return ""
    return f" (level {levels[0]})" if len(levels) == 1 else f" (levels {levels[0]}-{levels[-1]})"


def _render_plan_summary(plan: Plan) -> list[Text]:
    if plan.days_behind:
        status = (f"{format_count(plan.days_behind, 'day')} behind.", "bold red")
    elif plan.is_short_of_time:
        status = ("Short of time.", "bold yellow")
    elif plan.missed_top_katas:
        status = ("Priority 1 fits at your level.", "bold green")
    else:
        status = ("On course.", "bold green")
    coverage = f"{len(plan.covered_katas)} of the {len(plan.track)} katas"
    if top_count := len(plan.top_katas):
        reached_count = top_count - len(plan.missed_top_katas)
        coverage = f"{reached_count} of the {top_count} katas of priority 1, and {coverage} in all"
    tried_count = sum(not item.is_new for item in plan.track)
    summary = f" The plan reaches {coverage}; {tried_count} tried or known so far."
    lines = [render_paragraph(status[0] + summary, "")]
    lines[0].stylize(status[1], 0, len(status[0]))
    if plan.missed_top_katas:
        lines.append(render_paragraph(_format_names(plan.missed_top_katas), "Left out: "))
        skip, more = (
            format_command("skip", "NAME"),
            format_command("plan", "--minutes", plan.goal.minutes + 30),
        )
        lines.append(render_paragraph(f"`{skip}` marks one as known; `{more}` adds time.", ""))
    elif plan.missed_topics:
        lines.append(render_paragraph(", ".join(plan.missed_topics), "No time for: "))
    if plan.weak_topics:
        lines.append(render_paragraph(", ".join(plan.weak_topics), "More practice in: "))
    today = plan.days[0]
    if today.katas or today.mock_minutes:
        next_item = today.katas[0].name if today.katas else "the mock"
        advice = f"`{format_command('practice')}` starts today's next item, {next_item}."
    else:
        advice = f"Today's katas are done. `{format_command('quiz')}` has cards to review."
    return [*lines, Text(advice)]


def print_stats(stats: Stats) -> None:
    if not stats.days:
        command = format_command("practice")
        print_lines(f"Nothing to show yet. `{command}` starts your first timed attempt.")
        return
    sections = {
        "Practice": [*_render_calendar(stats.days), _render_activity_totals(stats)],
        "Latest katas, with their last times": _render_times(stats.attempted[:_MAX_RECENT_KATAS]),
        "Most frequent mistakes": _render_mistakes(stats.mistakes),
        "Readiness: a slow, hinted or untimed pass counts as 60%": _render_readiness(stats.topics),
        "Weakest topics": list(map(_render_weak_topic, rank_weak_topics(stats.topics)[:3])),
    }
    blocks = [[render_heading(title), *rows] for title, rows in sections.items() if rows]
    print_lines(Text("\n\n").join(map(Text("\n").join, blocks)))


def _render_activity_totals(stats: Stats) -> Text:
    records = [record for item in stats.attempted for record in item.finished]
    minutes = round(sum(record.seconds for record in records) / 60)
    totals = {"timed attempt": len(records), "minute": minutes}
    totals |= {"hint": stats.hint_count, "peek": stats.peek_count, "card": stats.card_count}
    return Text("  " + ", ".join(format_count(count, noun) for noun, count in totals.items()))


def _render_calendar(attempt_counts: dict[date, int]) -> list[Text]:
    today = date.today()
    lines = [Text(f"{'':<9} Mo Tu We Th Fr Sa Su   timed attempts; + untimed work", "dim")]
    for weeks_ago in reversed(range(WEEKS)):
        week = [today + timedelta(i - today.weekday(), weeks=-weeks_ago) for i in range(7)]
        if week[-1] < min(attempt_counts):
            continue
        line = Text(f"  {week[0]:%d %b} ")
        for day in week:
            if day in attempt_counts:
                line.append(f"{min(attempt_counts[day], 99) or '+':>3}", "green")
            elif day <= today:
                line.append("  ·", "dim")
        lines.append(line)
    return lines


def _render_times(items: list[KataProgress]) -> list[Text]:
    width = max((len(item.kata.name) for item in items), default=0)
    lines = []
    for item in items:
        times = " → ".join(map(_format_time, item.finished[-_MAX_RECENT_TIMES:]))
        best = "" if item.best_seconds is None else f"   best {format_duration(item.best_seconds)}"
        lines.append(Text.assemble(f"  {item.kata.name:<{width}}  {times}", (best, "dim")))
    return lines


def _format_time(record: Record) -> str:
    if record.is_untimed_pass:
        return "untimed"
    return format_duration(record.seconds) if record.outcome == "solved" else "✗"


def _render_mistakes(counts: list[tuple[str, int]]) -> list[Text]:
    lines = []
    for kind, count in counts:
        bar = ("■" * max(1, round(20 * count / counts[0][1])), "red")
        lines.append(Text.assemble(f"  {_MISTAKE_LABELS[kind]:<20}", bar, f" {count:,}"))
    return lines


def _render_readiness(topics: list[Readiness]) -> list[Text]:
    cells = [(f"  {t.topic:<20}", render_progress_bar(t.score), f" {t.score:4.0%}") for t in topics]
    return render_two_columns([Text.assemble(*cell) for cell in cells])


def _render_weak_topic(readiness: Readiness) -> Text:
    counts = Counter(_RATING_LABELS[rating] for rating in sorted(readiness.ratings))
    results = ", ".join(f"{count} {label}" for label, count in counts.items())
    return Text(f"  {readiness.topic:<20}{results}")
