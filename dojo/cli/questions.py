"""What an interviewer asks once the code is written."""

import random
import re
from contextlib import suppress
from typing import Literal

from dojo.content.catalog import Kata
from dojo.progress.journal import Answer
from dojo.results import Measured, Verdict
from dojo.session import complexity
from dojo.session.timed_attempt import TimedAttempt
from dojo.views import debrief
from dojo.views.terminal import print_lines, read_line, render_heading, render_paragraph

_SELF_GRADES = {"y": "right", "p": "partly right", "n": "wrong"}


def ask_time_complexity(kata: Kata, verdict: Verdict) -> None:
    """Ask before the measured class is shown, and only if there is one."""
    if measured := _find_measured(verdict):
        with suppress(KeyboardInterrupt):  # skips the question, but not the debrief
            prompt = f"{measured.function} passes. What is its time complexity? (Enter skips) "
            _grade_complexity(kata, measured, "time", read_line(prompt) or "")
        print_lines("")


def ask_mock_questions(attempt: TimedAttempt, verdict: Verdict) -> None:
    """Ask for both complexities and one follow-up, and record each answer with its grade."""
    kata, measured = attempt.kata, _find_measured(verdict)
    subject = measured.function if measured else "your code"
    print_lines("", render_heading(f"{kata.name} is submitted. The clock is stopped; Enter skips."))
    time = read_line(f"What is the time complexity of {subject}? ") or ""
    space = read_line("And its extra space, without the result? ") or ""
    answers = [
        _grade_complexity(kata, measured, "time", time),
        _grade_complexity(kata, measured, "space", space),
    ]
    attempt.journal.add_answers(attempt.record, answers)
    if kata.follow_ups:
        attempt.journal.add_answers(attempt.record, [_ask_follow_up(kata)])


def _find_measured(verdict: Verdict) -> Measured | None:
    return next((each for each in verdict.measured if each.time), None)


def _grade_complexity(
    kata: Kata, measured: Measured | None, resource: Literal["time", "space"], text: str
) -> Answer:
    if not text:
        return Answer(resource, text, "skipped")
    if not measured or not (expected := getattr(measured, resource)):
        print_lines(f"No {resource} class was measured, so that answer is not graded.")
        return Answer(resource, text, "ungraded")
    # The parser drops a clause about space, which here is the answer.
    formula = re.sub(r"(?i)\b(extra|space)\b", "", text) if resource == "space" else text
    grade = complexity.grade_answer(formula, expected, kata, measured.function)
    debrief.print_complexity_grade(grade, expected, resource)
    return Answer(resource, text, grade)


def _ask_follow_up(kata: Kata) -> Answer:
    follow_up = random.choice(kata.follow_ups)
    print_lines("", render_paragraph(follow_up.question, "Follow-up: "))
    text = read_line("Your answer: ") or ""
    print_lines(render_paragraph(follow_up.answer, "A good answer: "))
    choice = ""
    while text and choice not in _SELF_GRADES:
        if (line := read_line("Did yours cover that? yes, partly or no: ")) is None:
            return Answer("follow-up", text, "ungraded")
        choice = line[:1].lower()
    return Answer("follow-up", text, _SELF_GRADES.get(choice, "skipped"))
