"""A best time is recorded only for code that was written on the clock."""

import ast
import shutil

import pytest

from dojo.content import catalog, stubs
from dojo.content.approaches import load_approaches
from dojo.progress.kata_progress import find_best_time
from dojo.progress.schedule import Rating
from dojo.session import stopwatch
from dojo.session.events import Saved
from dojo.views import debrief

from . import scripted
from .scripted import build_pass, deliver_verdict, press_keys

KATA = catalog.find_kata("max_subarray")
PARTIAL = "def max_subarray(nums):\n    best = total = nums[0]\n"
ANSWER = f"""{PARTIAL}    for x in nums[1:]:
        total = max(x, total + x)
        best = max(best, total)
    return best
"""


@pytest.fixture(autouse=True)
def advance_clock(monkeypatch):
    intervals = []
    monkeypatch.setattr(stopwatch, "_read_awake_clock", lambda: sum(intervals))
    return intervals.append


@pytest.fixture(params=["practice", "mock"])
def start_session(request, workspace, journal):
    workspace.reset_file(KATA)

    def start():
        session = getattr(scripted, f"build_{request.param}")(workspace, journal)
        session.start()
        if session.kata != KATA:
            press_keys(session, "n")
        return session

    return start


def save_file(session, text):
    session.workspace.get_path(KATA).write_text(text)
    session.handle_event(Saved(KATA))


def submit_answer(session, text):
    """Pass with `text`, and return the best time."""
    save_file(session, text)
    press_keys(session, "sy\n")
    deliver_verdict(session, build_pass(session), text)
    return find_best_time(session.attempt.journal.list_records(KATA.name))


@pytest.mark.parametrize("keys", ["q", "pq", ""], ids=["quit", "pause and quit", "kill"])
def test_finishing_between_runs_is_an_untimed_pass(start_session, workspace, journal, keys):
    session = start_session()
    save_file(session, PARTIAL)
    press_keys(session, keys)
    workspace.get_path(KATA).write_text(ANSWER)
    assert submit_answer(start_session(), ANSWER) is None
    [record] = journal.list_records(KATA.name)
    assert record.is_untimed_pass and record.rating == Rating.HARD


def test_an_edit_while_paused_makes_later_versions_untimed(start_session, workspace):
    session = start_session()
    press_keys(session, "p")
    workspace.get_path(KATA).write_text(PARTIAL)
    press_keys(session, "pq")
    assert submit_answer(start_session(), ANSWER) is None


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (PARTIAL, PARTIAL),
        (PARTIAL, f"# a note\n{PARTIAL}\n"),
        ("half(", "half(  # a note"),
        (
            stubs.build_stub(KATA),
            "import math\ndef max_subarray(values):\n    raise NotImplementedError",
        ),
    ],
)
def test_resuming_the_same_code_keeps_the_time(
    start_session, workspace, advance_clock, before, after
):
    session = start_session()
    save_file(session, before)
    advance_clock(60)
    press_keys(session, "pq")
    workspace.get_path(KATA).write_text(after)
    assert submit_answer(start_session(), ANSWER) == 60


@pytest.mark.parametrize(("resumed", "expected"), [(PARTIAL, 0), (ANSWER, None)])
def test_with_no_checkpoint_only_new_versions_are_timed(
    start_session, workspace, resumed, expected
):
    start_session()
    shutil.rmtree(workspace.state_directory / "checkpoints")
    workspace.get_path(KATA).write_text(resumed)
    assert submit_answer(start_session(), ANSWER) == expected


@pytest.mark.parametrize(
    "text",
    [
        ANSWER + "\n",
        "# mine\n" + ANSWER.replace("    ", "\t").replace("(nums)", "(nums: list) -> int"),
        ANSWER + "def test_it():\n    assert max_subarray([1]) == 1\n",
        ast.unparse(ast.parse(KATA.solution_path.read_text(encoding="utf-8"))),
        load_approaches(KATA)[0].code,
    ],
)
def test_a_pasted_answer_sets_no_time(start_session, workspace, advance_clock, text):
    workspace.get_path(KATA).write_text(ANSWER)
    session = start_session()
    advance_clock(6)
    assert submit_answer(session, text) is None


def test_editing_a_pasted_answer_sets_no_time(start_session, workspace):
    workspace.get_path(KATA).write_text(ANSWER)
    session = start_session()
    save_file(session, ANSWER)
    assert submit_answer(session, ANSWER.replace("best", "top")) is None


def test_retyping_a_short_answer_keeps_the_time(start_session, workspace, advance_clock):
    workspace.get_path(KATA).write_text(ANSWER)
    session = start_session()
    advance_clock(45)
    save_file(session, ANSWER)
    assert submit_answer(session, ANSWER + "assert max_subarray([1]) == 1\n") == 45


def test_a_long_stale_buffer_sets_no_time_however_late(start_session, workspace, advance_clock):
    text = ANSWER.replace("best", "largest_sum_of_any_subarray_seen_so_far")
    workspace.get_path(KATA).write_text(text)
    session = start_session()
    advance_clock(600)
    assert submit_answer(session, text + "\n") is None


def test_a_mock_charges_time_to_the_file_that_is_saved(workspace, journal, advance_clock):
    session = scripted.build_mock(workspace, journal)
    session.start()
    first, second = session.interview.attempts
    advance_clock(30)
    session.handle_event(Saved(first.kata))
    advance_clock(300)
    session.handle_event(Saved(second.kata))
    assert (first.seconds, second.seconds) == (30, 300)


def test_the_debrief_gives_the_reason_and_no_record(workspace, journal, capsys):
    scripted.build_practice(workspace, journal)
    workspace.get_path(KATA).write_text(ANSWER)
    session = scripted.build_practice(workspace, journal)
    session.start()
    submit_answer(session, ANSWER)
    debrief.print_pass_summary(session.attempt, build_pass(session), 300, 0)
    output = capsys.readouterr().out
    assert "an untimed pass: edited off the clock" in output and "personal best" not in output
