"""The summary that is printed after a timed attempt or a mock interview."""

from datetime import date
from itertools import pairwise, zip_longest

from rich.text import Text

from dojo.content.catalog import Kata
from dojo.progress.journal import Record
from dojo.results import Verdict
from dojo.session import complexity
from dojo.session.scorecard import score_interview
from dojo.session.timed_attempt import Interview, TimedAttempt
from dojo.views.own_tests import render_report
from dojo.views.terminal import (
    format_command,
    format_count,
    format_duration,
    format_relative_date,
    print_lines,
    render_heading,
    render_paragraph,
)
from dojo.views.verdicts import format_big_o, render_verdict


def print_resume_hint(seconds: float, *arguments: str) -> None:
    elapsed, command = format_duration(seconds), format_command(*arguments)
    print_lines(f"Stopped at {elapsed}. `{command}` resumes your code and your clock.")


def print_complexity_grade(grade: complexity.Grade, measured: str, resource: str) -> None:
    prefix, style = {
        "right": ("Yes, that is right", "green"),
        "wrong": ("No, that is wrong", "red"),
        "ambiguous": ("That depends on what your variables denote", "yellow"),
        "unreadable": ("That cannot be parsed as a formula", "yellow"),
    }[grade]
    print_lines(Text(f"{prefix}: its {resource} measures {format_big_o(measured)}.", style))


def print_pass_summary(
    attempt: TimedAttempt, verdict: Verdict, best_seconds: float | None, reference_steps: int
) -> None:
    kata, record = attempt.kata, attempt.record
    print_lines(render_verdict(verdict, attempt.workspace.get_path(kata)))
    if verdict.own_tests:
        print_lines(render_report(verdict.own_tests, attempt.workspace.get_path(kata)))
    _print_row("time", _format_time(record))
    _print_level_times(attempt)
    _print_row("best", _format_best_time(record, best_seconds))
    if verdict.steps and reference_steps:
        ratio = f"{verdict.steps / reference_steps:.1f}× the reference's {reference_steps:,}"
        _print_row("work", f"{verdict.steps:,} steps, {ratio}")
    _print_next_review(record)
    if kata.follow_ups:
        _print_follow_ups(kata)
    _print_row("the reference", format_command("peek", kata.name), indent=0)


def _print_follow_ups(kata: Kata) -> None:
    print_lines(render_heading("An interviewer would go on to ask"))
    for question, _, kata_name in kata.follow_ups:
        print_lines(render_paragraph(question, "  • "))
        if kata_name:
            print_lines(Text(f"    That is a kata: {format_command('practice', kata_name)}", "dim"))
    print_lines("")
    _print_row("the answers", format_command("quiz", kata.name), indent=0)


def print_give_up_summary(attempt: TimedAttempt) -> None:
    record = attempt.record
    print_lines(f"Given up after {format_duration(record.seconds)}; your code stays where it is.")
    _print_level_times(attempt)
    _print_next_review(record)
    _print_row("the idea", format_command("notes", record.kata), indent=0)
    _print_row("the reference", format_command("peek", record.kata), indent=0)


def print_scorecard(interview: Interview) -> None:
    print_lines(render_heading("Scorecard"))
    for attempt in interview.attempts:
        kata, record = attempt.kata, attempt.record
        verdict = attempt.journal.get_submission(record)
        if verdict and verdict.verdict != "todo":
            print_lines("", render_verdict(verdict, attempt.workspace.get_path(kata)))
        else:
            symbol, style = ("✓", "green") if record.outcome == "solved" else ("✗", "red")
            result = (record.remark or record.outcome, style)
            print_lines("", Text.assemble((symbol, style), " ", (kata.name, "bold"), "   ", result))
        duration = f"{format_duration(record.seconds)} of {format_duration(record.par)}"
        if record.is_untimed_pass:
            duration = f"untimed: {record.remark}"
        print_lines(Text(f"    {duration} · {kata.topic} · {kata.difficulty}", "dim"))
        _print_level_times(attempt)
        for answer in attempt.journal.list_answers(record):
            _print_row(answer.question, answer.grade)
    print_lines("")
    for score in score_interview(interview):
        detail = f"{score.points:g} of {score.maximum} {score.description}"
        _print_row(score.criterion, f"{score.rating:<8}{detail}", indent=0)
    duration = format_against_limit(interview.seconds, interview.time_limit, "limit")
    print_lines("", f"{_format_score(interview)} in {duration}.")


def _format_score(interview: Interview) -> str:
    match interview.attempts:
        case [attempt] if attempt.kata.levels:
            times = attempt.journal.list_level_times(attempt.record)
            late_count = sum(seconds > interview.time_limit for seconds in times)
            late = f" ({late_count} after the limit)" if late_count else ""
            return f"{len(times)} of {attempt.kata.level_count} levels passed{late}"
    solved_count = sum(attempt.record.outcome == "solved" for attempt in interview.attempts)
    return f"{solved_count} of {len(interview.attempts)} solved"


def _print_level_times(attempt: TimedAttempt) -> None:
    times = attempt.journal.list_level_times(attempt.record)
    durations = [end - start for start, end in pairwise([0, *times])]
    for number, (level, seconds) in enumerate(zip_longest(attempt.kata.levels, durations), start=1):
        par = format_duration(60 * level.par_minutes)
        result = "not passed" if seconds is None else f"{format_duration(seconds)}, par {par}"
        _print_row(f"level {number}", result)


def _format_time(record: Record) -> str:
    parts = [format_against_limit(record.seconds, record.par, "par")]
    if record.is_untimed_pass:
        parts = [f"an untimed pass: {record.remark}"]
    if record.hints:
        parts.append(format_count(record.hints, "hint"))
    if record.peeked:
        parts.append("after a peek")
    return ", ".join(parts)


def _format_best_time(record: Record, best_seconds: float | None) -> str:
    if best_seconds is None:
        return "this is your first" if record.is_eligible_for_best else "none yet"
    if record.seconds < best_seconds and record.is_eligible_for_best:
        return f"a new personal best, down from {format_duration(best_seconds)}"
    return format_duration(best_seconds)


def format_against_limit(seconds: float, limit: float, limit_name: str) -> str:
    margin = (
        f"{format_duration(abs(int(seconds) - limit))} {'over' if seconds > limit else 'under'}"
    )
    return f"{format_duration(seconds)}, {margin} the {limit_name} of {format_duration(limit)}"


def _print_next_review(record: Record) -> None:
    due = date.fromtimestamp(record.due or 0)
    _print_row("next review", f"{format_relative_date(due)} ({due:%a %Y-%m-%d})")
    print_lines("")


def _print_row(label: str, value: str, indent: int = 4) -> None:
    print_lines(Text.assemble((f"{'':<{indent}}{label:<15}", "dim"), value))
