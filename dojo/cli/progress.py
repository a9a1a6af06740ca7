"""`kata list`, `plan`, `skip` and `stats`."""

from typing import Any
lazy from datetime import date, datetime, timedelta

import click

from dojo.cli.common import build_completer, json_option, names_argument, print_json, try_journal
from dojo.errors import UsageError
lazy from dojo.content import catalog
lazy from dojo.progress.journal import Goal, Journal
lazy from dojo.progress.kata_progress import KataProgress, load_progress
lazy from dojo.progress.plan import Plan, build_current_plan, load_goal, set_goal
lazy from dojo.progress.stats import compute_stats
lazy from dojo.views import progress as view
lazy from dojo.views.terminal import format_command, format_count
lazy from dojo.workspace.files import Workspace

_EXAMPLE = ("plan", "--track coding --days 21 --minutes 60")


@click.command("list")
@click.argument("groups", nargs=-1, metavar="[GROUP]...", shell_complete=build_completer("groups"))
@click.option("--difficulty", type=click.Choice(["easy", "medium", "hard"]))
@click.option("--priority", type=click.IntRange(1, 3), help="1 is what interviews ask most.")
@click.option("--state", type=click.Choice(["todo", "failing", "edited", "solved", "due"]))
@click.option("--search", metavar="TERM", help='A technique or title, such as "monotonic stack".')
@json_option
def list_(
    groups: tuple[str, ...],
    difficulty: str | None,
    priority: int | None,
    state: str | None,
    search: str | None,
    as_json: bool,
) -> None:
    """Show the topics, or the katas of a topic, list or track."""
    katas, today = catalog.select_katas(groups or catalog.get_katas()), date.today()
    katas = [kata for kata in katas if search is None or kata.matches(search)]
    workspace = Workspace.find_enclosing()
    recorded = workspace and try_journal(workspace, load_progress, workspace, katas)
    items = [
        item
        for item in recorded or [KataProgress(kata, workspace) for kata in katas]
        if difficulty in (None, item.kata.difficulty)
        and priority in (None, item.kata.priority)
        and (item.is_due(today) if state == "due" else state in (None, item.state))
    ]
    if as_json:
        print_json({"katas": [_serialize_progress(item, today) for item in items]})
    elif groups or difficulty or priority or state or search is not None:
        view.print_kata_table(items)
    else:
        view.print_overview(items)


@click.command()
@click.option(
    "--track",
    metavar="GROUP[,GROUP]",
    shell_complete=build_completer("groups"),
    help="Topics, lists or tracks; initially coding.",
)
@click.option(
    "--level",
    type=click.Choice(["beginner", "intermediate", "advanced", "auto"]),
    help="Initially auto, which follows from your record.",
)
@click.option(
    "--date",
    "interview",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="The date of the interview.",
)
@click.option("--days", type=click.IntRange(0, 366), help="Days from today to the interview.")
@click.option("--minutes", type=click.IntRange(1, 24 * 60), help="Per day; initially 60.")
@click.option("--clear", is_flag=True, help="Delete the goal.")
@json_option
def plan(
    track: str | None,
    level: str | None,
    interview: datetime | None,
    days: int | None,
    minutes: int | None,
    clear: bool,
    as_json: bool,
) -> None:
    """Show the days up to your interview, or set the goal."""
    if days is not None:
        if interview:
            raise UsageError("Give either --date or --days, not both.")
        interview = datetime.now() + timedelta(days=days)
    changes_goal = bool(track or level or interview or minutes)
    track = track and ",".join(dict.fromkeys(map(catalog.find_group, track.split(","))))
    if clear and changes_goal:
        raise UsageError("--clear cannot be combined with another option.")
    with Journal.open(Workspace.require_enclosing(), create=changes_goal) as journal:
        if clear:
            journal.clear_goal()
        elif changes_goal:
            set_goal(journal, _merge_goal(load_goal(journal), track, level, interview, minutes))
        current_plan, goal = build_current_plan(journal, date.today()), journal.get_goal()
    if as_json:
        print_json(_serialize_plan(current_plan) if current_plan else {"days": []})
    elif current_plan:
        view.print_plan(current_plan)
    else:
        reason = f"The plan ended on {goal.interview}" if goal else "There is no plan"
        click.echo(f"{reason}. To set one: {format_command(*_EXAMPLE)}")


@click.command()
@names_argument
@click.option("--undo", is_flag=True, help="Put them back in the plan.")
def skip(names: tuple[str, ...], undo: bool) -> None:
    """Mark katas or groups as known, so that the plan omits them."""
    if not names:
        raise UsageError("Name the katas or groups to skip.")
    katas = catalog.select_katas(names)
    with Journal.open(Workspace.require_enclosing()) as journal, journal.transaction():
        for kata in katas:
            journal.set_skipped(kata.name, not undo)
    label = katas[0].name if len(katas) == 1 else format_count(len(katas), "kata")
    undo_command = format_command("skip", "--undo", *names)
    click.echo(
        f"Back in the plan: {label}." if undo else f"Known: {label}. To undo: {undo_command}"
    )


@click.command()
def stats() -> None:
    """Show your calendar, times, mistakes and readiness by topic."""
    with Journal.open(Workspace.require_enclosing(), create=False) as journal:
        view.print_stats(compute_stats(journal))


def _merge_goal(
    goal: Goal | None,
    track: str | None,
    level: Any,
    interview: datetime | None,
    minutes: int | None,
) -> Goal:
    """Return `goal` with the fields that are not None replaced."""
    if interview:
        goal = (goal or Goal("coding", date.max, 60, date.min))._replace(interview=interview.date())
    if not goal:
        example = format_command(*_EXAMPLE)
        raise UsageError(f"Give the interview's date, with --date or --days: {example}")
    level = None if level == "auto" else level or goal.level
    return Goal(track or goal.track, goal.interview, minutes or goal.minutes, date.today(), level)


def _serialize_progress(progress: KataProgress, today: date) -> dict[str, object]:
    kata, due = progress.kata, progress.get_due_date(today)
    return {
        "name": kata.name,
        "topic": kata.topic,
        "difficulty": kata.difficulty,
        "track": kata.track,
        "priority": kata.priority,
        "level_count": kata.level_count,
        "lists": kata.lists,
        "leetcode": kata.leetcode,
        "state": progress.state,
        "skipped": progress.is_skipped,
        "par_minutes": kata.par_minutes,
        "best_seconds": progress.best_seconds,
        "due": due and due.isoformat(),
    }


def _serialize_plan(plan: Plan) -> dict[str, object]:
    days = [
        {
            "date": day.date.isoformat(),
            "katas": [kata.name for kata in day.katas],
            "reviews": [kata.name for kata in day.reviews],
            "done": [kata.name for kata in day.done],
            "failed": [kata.name for kata in day.failed],
            "levels": {kata.name: list(levels) for kata, levels in day.levels.items()},
            "review_minutes": day.reserved_review_minutes,
            "mock_minutes": day.mock_minutes,
        }
        for day in plan.days
    ]
    return {
        "track": plan.goal.track,
        "date": plan.goal.interview.isoformat(),
        "minutes": plan.goal.minutes,
        "level": plan.level,
        "on_course": plan.is_on_course,
        "priority_1_count": len(plan.top_katas),
        "priority_1_reached": len(plan.top_katas) - len(plan.missed_top_katas),
        "days": days,
    }
