"""Sessions with a fake event source: tests supply the verdicts, and no grader runs."""

from contextlib import ExitStack

from dojo.content import catalog
from dojo.results import Failure, Verdict
from dojo.session.events import Concluded, EventSource, Graded, Key
from dojo.session.timed import Mock, Practice
from dojo.session.timed_attempt import TimedAttempt, start_or_resume_interview


class FakeEventSource(EventSource):
    def __init__(self, workspace):
        super().__init__(workspace, [], poll=True)
        self.grade_requests = []

    def grade(self, kata, stages="all"):
        self.grade_requests.append((kata.name, stages))

    def prepare(self, kata):
        pass


def build_practice(workspace, journal, name="max_subarray", minutes=None):
    attempt = TimedAttempt.start_or_resume(workspace, journal, catalog.find_kata(name), minutes)
    return Practice(FakeEventSource(workspace), attempt)


def build_mock(workspace, journal):
    pool = catalog.select_katas(["max_depth", "max_subarray"])
    with ExitStack() as locks:
        return Mock(
            FakeEventSource(workspace),
            start_or_resume_interview(workspace, journal, pool, 45, locks),
        )


def press_keys(session, text):
    for character in text:
        session.handle_event(Key({"\n": "enter", "\x1b": "escape"}.get(character, character)))


def build_pass(session, **fields):
    return Verdict(session.kata.name, "solved", levels_passed=session.kata.level_count, **fields)


def build_failure(session, headline="wrong answer", **fields):
    return Verdict.failing(session.kata.name, Failure("answer", headline, **fields))


def deliver_verdict(session, verdict, text="new = 1\n", is_full_run=True):
    session.workspace.get_path(session.kata).write_text(text)
    graded = Graded(session.kata, verdict, text, is_full_run)
    session.handle_event(graded)
    session.handle_event(Concluded(graded))
