"""`kata practice`, `watch`, `mock` and `debug`."""

import math
from contextlib import ExitStack, suppress
from typing import Any
lazy import random
lazy from dataclasses import replace
lazy from datetime import date

import click

from dojo.cli.common import build_completer, require_workspace, torch_option
from dojo.errors import DojoError
lazy from dojo.cli import questions
lazy from dojo.content import catalog
lazy from dojo.content.catalog import Kata
lazy from dojo.execution.source import Source
lazy from dojo.progress import plan, selection
lazy from dojo.progress.journal import Journal
lazy from dojo.progress.kata_progress import find_best_time, get_file_state, load_progress
lazy from dojo.progress.scheduler import Day
lazy from dojo.results import Verdict
lazy from dojo.session.base import Session, Watch
lazy from dojo.session.debugging import Debug, DebugAttempt, select_debug_kata
lazy from dojo.session.events import EventSource
lazy from dojo.session.timed import Mock, Practice
lazy from dojo.session.timed_attempt import Interview, TimedAttempt, start_or_resume_interview
lazy from dojo.views import debrief
lazy from dojo.views.debugging import print_debrief
lazy from dojo.views.live import app, lines, parts
lazy from dojo.views.terminal import (
    format_command,
    format_path,
    is_interactive,
    print_lines,
    read_line,
    show_spinner,
)
lazy from dojo.workers import pool
lazy from dojo.workers.own_tests import report_own_tests
lazy from dojo.workspace.files import Workspace
lazy from dojo.workspace.installation import require_torch


class _MinutesRange(click.FloatRange):
    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        minutes = super().convert(value, param, ctx)
        if math.isnan(minutes):  # NaN passes every range check
            self.fail(f"{value!r} is not a number of minutes.", param, ctx)
        return minutes


_MINUTES = _MinutesRange(0, 24 * 60, min_open=True)
_name_argument = click.argument(
    "name", required=False, shell_complete=build_completer("katas", "groups")
)
_poll_option = click.option("--poll", is_flag=True, help="Poll for saves: for WSL and mounts.")


@click.command()
@_name_argument
@click.option("--minutes", type=_MINUTES, help="The time limit; the kata's par by default.")
@_poll_option
@torch_option
def practice(name: str | None, minutes: float | None, poll: bool, uses_torch: bool) -> None:
    """Make a timed attempt, from a clean stub.

    NAME is a kata, or a topic, list or track to pick one from. With no NAME, this takes the
    plan's next item; with no plan, what is due, and then the most asked.
    """
    workspace = _open_workspace(uses_torch, name)
    with Journal.open(workspace) as journal:
        item = _select_item(workspace, journal, name)
        if isinstance(item, Kata):
            _run_practice(workspace, journal, item, minutes, poll)
        else:
            _run_mock(workspace, journal, None, minutes or item.mock_minutes, poll)


@click.command()
@_name_argument
@_poll_option
def watch(name: str | None, poll: bool) -> None:
    """Grade on each save, with no timer and no reset."""
    workspace = Workspace.require_enclosing()
    katas = catalog.select_katas([name] if name else catalog.get_katas())
    by_recency = sorted(katas, key=workspace.get_mtime, reverse=True)
    latest = next((k for k in by_recency if get_file_state(workspace, k) != "todo"), katas[0])
    watched_path = workspace.get_path(latest) if len(katas) == 1 else workspace.katas_directory
    with EventSource(workspace, katas, poll=poll) as events:
        print_lines(f"Watching {format_path(watched_path)}: each save is graded.")
        _run_session(Watch(workspace, events, latest))


@click.command()
@click.argument("group", required=False, shell_complete=build_completer("groups"))
@click.option("--minutes", type=_MINUTES, help="The time limit; 45, or 90 for practical.")
@click.option(
    "--difficulty",
    "difficulties",
    multiple=True,
    type=click.Choice(["easy", "medium", "hard"]),
    help="May be repeated; medium and hard by default.",
)
@_poll_option
@torch_option
def mock(
    group: str | None,
    minutes: float | None,
    difficulties: tuple[str, ...],
    poll: bool,
    uses_torch: bool,
) -> None:
    """Take a mock interview.

    Its katas come from GROUP (a topic, list or track), or else the plan's track, or else coding.
    `kata mock practical` is one task with levels, and is scored by level.
    """
    workspace = _open_workspace(uses_torch, group)
    with Journal.open(workspace) as journal:
        _run_mock(workspace, journal, group, minutes, poll, difficulties)


@click.command()
@_name_argument
@click.option("--minutes", type=_MINUTES, help="The time limit; 10 for each fault by default.")
@_poll_option
def debug(name: str | None, minutes: float | None, poll: bool) -> None:
    """Find and fix the faults in given code, against the clock.

    NAME is a kata, or a topic, list or track to pick one from, solved ones first. Your own code
    is archived, and returns at the end. This does not count as solving the kata.
    """
    workspace, rng = Workspace.require_enclosing(), random.Random()
    with Journal.open(workspace) as journal:
        if name and not catalog.is_group(name):
            kata = catalog.find_kata(name)
        else:
            katas = catalog.select_katas([name] if name else catalog.get_katas())
            kata = select_debug_kata(load_progress(journal, workspace, katas), workspace, rng)
        for record in journal.list_open_records(kata.name):
            command = format_command(*record.resume_arguments)
            raise DojoError(f"{kata.name} is in an open timed attempt. Finish it first: {command}")
    with workspace.lock_kata(kata):
        with show_spinner("preparing"):
            attempt = DebugAttempt.start_or_resume(workspace, kata, minutes, rng)
        try:
            with EventSource(workspace, [kata], poll=poll) as events:
                _run_session(Debug(events, attempt))
        finally:
            attempt.pause()
            if attempt.is_open:
                debrief.print_resume_hint(attempt.seconds, "debug", kata.name)
    if not attempt.is_open:
        print_debrief(attempt)


def _open_workspace(uses_torch: bool, name: str | None) -> Workspace:
    workspace = require_workspace(uses_torch, [name] if name else [])
    if uses_torch:
        require_torch("--torch")  # before the clock starts
    return workspace


def _select_item(workspace: Workspace, journal: Journal, name: str | None) -> Kata | Day:
    """Return the kata to practice, or the day of the plan whose mock is next."""
    if name and not catalog.is_group(name):
        return catalog.find_kata(name)
    katas = catalog.select_katas([name] if name else catalog.get_katas())
    candidates = load_progress(journal, workspace, katas)
    if not name and (current_plan := plan.build_current_plan(journal, date.today())):
        if item := selection.find_open_kata(candidates) or current_plan.get_next_item():
            return item
        katas = catalog.select_katas(current_plan.goal.groups)
        candidates = load_progress(journal, workspace, katas)
    return selection.select_next_kata(candidates, date.today())


def _run_practice(
    workspace: Workspace, journal: Journal, kata: Kata, minutes: float | None, poll: bool
) -> None:
    best_seconds = find_best_time(journal.list_records(kata.name))
    with workspace.lock_kata(kata):
        attempt = TimedAttempt.start_or_resume(workspace, journal, kata, minutes)
        try:
            with EventSource(workspace, [kata], poll=poll) as events:
                _run_session(session := Practice(events, attempt))
        finally:
            attempt.pause()
            if attempt.is_open:
                debrief.print_resume_hint(attempt.seconds, "practice", kata.name)
    if attempt.record.outcome == "solved" and session.graded:
        verdict = session.graded.verdict
        source = Source(workspace.get_path(kata), session.graded.text)
        verdict = replace(verdict, own_tests=report_own_tests(kata, source))
        if is_interactive():
            questions.ask_time_complexity(kata, verdict)
        debrief.print_pass_summary(attempt, verdict, best_seconds, pool.count_reference_steps(kata))
    elif not attempt.is_open:
        debrief.print_give_up_summary(attempt)


def _run_mock(
    workspace: Workspace,
    journal: Journal,
    group: str | None,
    minutes: float | None,
    poll: bool,
    difficulties: tuple[str, ...] = (),
) -> None:
    goal = plan.get_current_goal(journal, date.today())
    candidates = catalog.select_katas([group] if group else goal.groups if goal else ["coding"])
    candidates = selection.filter_by_difficulty(candidates, difficulties)
    minutes = minutes or selection.get_mock_minutes(candidates)
    with ExitStack() as locks:
        interview = start_or_resume_interview(workspace, journal, candidates, minutes, locks)
        katas = [attempt.kata for attempt in interview.remaining]
        try:
            with EventSource(workspace, katas, poll=poll) as events:
                session = Mock(events, interview, asks_questions=is_interactive())
                while interview.remaining:
                    _run_session(session)
                    if not (session.submitted and session.graded):
                        break
                    _ask_mock_questions(session.submitted, session.graded.verdict, interview)
        finally:
            for attempt in interview.remaining:
                attempt.pause()
            if interview.remaining:
                debrief.print_resume_hint(interview.seconds, "mock")
        if not interview.remaining:
            debrief.print_scorecard(interview)


def _ask_mock_questions(attempt: TimedAttempt, verdict: Verdict, interview: Interview) -> None:
    with suppress(KeyboardInterrupt):  # skips the questions, but not the rest of the interview
        questions.ask_mock_questions(attempt, verdict)
    if interview.remaining:
        read_line("\nEnter starts the next problem. ")


def _run_session(session: Session) -> None:
    if not is_interactive():
        lines.run_session(session)
        return
    # The full screen is erased on exit, so the notices and the last failure go to the scrollback.
    print_lines(*parts.format_start_notices(session))
    app.run_session(session)
    if session.graded and session.graded.shows_failure and not isinstance(session, Mock):
        print_lines(parts.render_feedback(session))
