"""State transitions of practice and mock sessions, without a terminal or a grader."""

import time

import pytest

from dojo.content import catalog, stubs
from dojo.errors import DojoError
from dojo.progress import hints
from dojo.results import Remark
from dojo.session.events import Saved
from dojo.views import debrief

from . import scripted
from .scripted import build_failure, build_pass, deliver_verdict, press_keys


@pytest.fixture
def practice(workspace, journal):
    session = scripted.build_practice(workspace, journal)
    session.start()
    return session


@pytest.fixture
def mock(workspace, journal):
    session = scripted.build_mock(workspace, journal)
    session.start()
    return session


SHELL_COMMANDS = [
    "git status\n",
    "ls\n",
    "ls\nls\n",
    "rsync -a . ..\n",
    "git log\nyarn\n",
    "g\x1by\n",
]


@pytest.mark.parametrize("command", SHELL_COMMANDS)
def test_shell_command_typed_into_a_session_does_not_end_it(workspace, journal, mock, command):
    practice = scripted.build_practice(workspace, journal, "lru_cache")
    practice.start()
    for session in (practice, mock):
        press_keys(session, command)
        assert session.attempt.is_open and not session.is_finished
    assert all(stages == ("examples",) for _, stages in mock.feed.grade_requests)


def test_giving_up_requires_confirmation(practice):
    press_keys(practice, "g")
    assert "Give up" in practice.prompt.text and practice.attempt.is_open
    press_keys(practice, "y\n")
    assert practice.is_finished and practice.attempt.record.remark == "given up"


def test_reopening_the_hints_page_takes_no_new_hint(practice, journal):
    press_keys(practice, "h\x1bh")
    assert (practice.page, practice.hints_shown) == ("hints", 1)
    press_keys(practice, "hhhh")
    assert practice.hints_shown == journal.list_records()[0].hints == 3


def test_other_help_counts_as_a_hint_without_consuming_one(practice, journal):
    hints.count_as_hint(journal, practice.kata)
    deliver_verdict(practice, build_pass(practice))
    assert (
        practice.attempt.record.hints == 1 and hints.count_hints_taken(journal, practice.kata) == 0
    )


def test_pause_stops_the_clock_and_defers_saves(practice):
    press_keys(practice, "p")
    before = practice.clock.seconds
    time.sleep(0.01)
    assert practice.clock.seconds == before and practice.feed.defers_saves
    press_keys(practice, "hp")
    time.sleep(0.01)
    assert practice.clock.seconds > before and practice.page == "statement"


def test_a_stale_buffer_sets_no_time(learner, journal):
    learner.write("max_subarray", "\ufeffdef old(): return 1\r\n")
    session = scripted.build_practice(learner.workspace, journal)
    session.start()
    deliver_verdict(session, build_pass(session), text="def old(): return 1\n")
    assert session.attempt.is_open and "identical to your archived attempt 1" in session.notice
    press_keys(session, "r")
    assert learner.read("max_subarray") == stubs.build_stub(session.kata)
    session.handle_event(Saved(session.kata))
    deliver_verdict(session, build_pass(session))
    press_keys(session, "r")
    assert (
        session.attempt.record.outcome == "solved" and learner.read("max_subarray") == "new = 1\n"
    )


def test_archive_failure_leaves_the_attempt_running(practice, workspace):
    (workspace.state_directory / "archive").write_text("in the way")
    deliver_verdict(practice, build_pass(practice))
    assert "write failed" in practice.notice
    assert practice.attempt.is_open and practice.attempt.is_running


def test_a_mock_is_decided_by_submissions_alone(mock, capsys):
    deliver_verdict(mock, build_pass(mock), is_full_run=False)
    assert len(mock.interview.remaining) == 2
    press_keys(mock, "sy\n")
    assert mock.feed.grade_requests[-1] == (mock.kata.name, "all") and not mock.attempt.is_running
    deliver_verdict(mock, build_pass(mock, remarks=[Remark("time", "O(n) is possible.")]))
    assert mock.title.startswith("2/2") and mock.attempt.is_running
    press_keys(mock, "sy\n")
    verdict = build_failure(mock)
    verdict.stages = {"examples": "passed", "edge cases": "failed"}
    deliver_verdict(mock, verdict)
    assert mock.is_finished

    debrief.print_scorecard(mock.interview)
    scorecard = capsys.readouterr().out
    for fragment in ("O(n) is possible", "✓ examples  ✗ edge cases", "greedy", "1 of 2 solved"):
        assert fragment in scorecard


def test_wall_clock_timeout_does_not_finalize_a_submission(mock):
    first = mock.attempt
    press_keys(mock, "sy\n")
    deliver_verdict(mock, build_failure(mock, "never finishes", by_the_clock=True))
    assert first.is_open and first.is_running and "not final" in mock.notice
    press_keys(mock, "sy\n")
    deliver_verdict(mock, build_pass(mock))
    assert first.record.outcome == "solved"


def test_saving_another_kata_switches_to_it_and_cancels_the_prompt(mock):
    first, second = mock.interview.attempts
    deliver_verdict(mock, build_pass(mock), is_full_run=False)
    press_keys(mock, "s")
    mock.handle_event(Saved(second.kata))
    assert mock.kata == second.kata and mock.prompt is None and mock.graded is None
    assert second.is_running and not first.is_running


@pytest.mark.parametrize(
    "command", [["hint"], ["peek"], ["notes"], ["history", 1], ["restore"], ["practice"]]
)
def test_help_is_denied_during_a_mock(learner, journal, command):
    learner.write("max_depth", "old = 'answer'")
    scripted.build_mock(learner.workspace, journal)
    result = learner.run(command[0], "max_depth", *command[1:])
    assert result.returncode == 1 and "mock" in result.stderr and not result.stdout
    with pytest.raises(DojoError, match="No help"):
        hints.count_as_hint(journal, catalog.find_kata("max_depth"))


def test_reset_key_is_offered_only_with_the_archived_copy_notice(learner, journal):
    def list_keys():
        return [action.key for action in session.list_actions()]

    learner.write("max_subarray", "def old(): return 1\n")
    session = scripted.build_practice(learner.workspace, journal)
    session.start()
    assert "r" not in list_keys()
    deliver_verdict(session, build_pass(session), text="def old(): return 1\n")
    assert "r" in list_keys()
    session.handle_event(Saved(session.kata))
    assert "r" not in list_keys()
