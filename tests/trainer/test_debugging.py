"""`kata debug`: the faulty code, the session, and what it leaves behind."""

import ast
import io
import random
import tokenize
from dataclasses import replace
from itertools import combinations

import pytest

from dojo.content import catalog, stubs
from dojo.content.faulty_code import FaultyCode, combine_faults, list_faulty_code, normalize_code
from dojo.errors import DojoError
from dojo.progress.kata_progress import KataProgress
from dojo.results import Failure, Verdict
from dojo.session import debugging
from dojo.session.debugging import Debug, DebugAttempt, hide_causes, select_debug_kata
from dojo.session.edit_tracker import UntimedReason
from dojo.workspace import files

from .learner import read_reference
from .scripted import FakeEventSource, build_pass, build_practice, deliver_verdict, press_keys

TWO_SUM = catalog.find_kata("two_sum")
OWN_CODE = "def two_sum(nums, target):\n    return [0, 1]  # mine\n"
FIXED_CODE = normalize_code(TWO_SUM, read_reference("two_sum").replace("complement", "other"))


def list_docstrings(text):
    types = ast.Module | ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef
    return {ast.get_docstring(n) for n in ast.walk(ast.parse(text)) if isinstance(n, types)}


@pytest.fixture
def start_debugging(workspace, monkeypatch):
    """Start a session on two_sum, in which no grader runs."""
    workspace.katas_directory.mkdir(parents=True)
    workspace.get_path(TWO_SUM).write_text(OWN_CODE)
    selected = list_faulty_code(TWO_SUM)[0], Failure("answer", "wrong answer")
    monkeypatch.setattr(debugging, "select_faulty_code", lambda *_: selected)

    def start_session():
        attempt = DebugAttempt.start_or_resume(workspace, TWO_SUM, None, random.Random(0))
        session = Debug(FakeEventSource(workspace), attempt)
        session.start()
        return session

    return start_session


@pytest.mark.parametrize("name", catalog.get_katas())
def test_faulty_code_has_only_the_statements_prose(name):
    kata = catalog.find_kata(name)
    assert (codes := list_faulty_code(kata)), "add a wrong attempt that edits the reference"
    for code in codes:
        tokens = tokenize.generate_tokens(io.StringIO(code.text).readline)
        assert not [token for token in tokens if token.type == tokenize.COMMENT]
        assert list_docstrings(code.text) <= {None, *list_docstrings(stubs.build_stub(kata))}
        assert code.correct_text != code.text == normalize_code(kata, code.text)


def test_normalizing_removes_what_marks_an_edit():
    text = """
import heapq, math
def _unused(): pass
def two_sum(nums, target): return "the right code"
def two_sum(nums, target):
    if ( math.e ): return 0xFF  # blame
"""
    normalized = normalize_code(TWO_SUM, text)
    assert "import math\n" in normalized and "    if math.e:\n        return 0xFF\n" in normalized
    assert not any(word in normalized for word in ("heapq", "_unused", "right code", "blame"))


def test_adjacent_faults_do_not_combine():
    correct = "def f():\n    a = 1\n    b = 2\n\n\ndef g():\n    c = 3\n"
    a, b, c = (FaultyCode(correct.replace(x, "0"), correct, (x,)) for x in "123")
    assert combine_faults([a, b]) is None
    expected = correct.replace("1", "0").replace("3", "0")
    assert combine_faults([a, c]) == FaultyCode(expected, correct, ("1", "3"))


@pytest.mark.parametrize("name", [k.name for k in catalog.get_katas().values() if k.levels])
def test_kata_with_levels_has_faults_that_combine(name):
    assert any(map(combine_faults, combinations(list_faulty_code(catalog.find_kata(name)), 2)))


def test_verdict_keeps_the_symptom_and_the_line_of_a_syntax_error():
    located = {"line": 3, "frames": [(3, "code")], "notes": ["the cause"]}
    crash = Verdict.failing("two_sum", Failure("error", "KeyError", call=["f()"], **located))
    assert hide_causes(crash).failures == [Failure("error", "KeyError", call=["f()"])]
    syntax_error = Verdict.failing("two_sum", Failure("error", "syntax error", **located))
    assert hide_causes(syntax_error) == syntax_error


def test_solved_kata_is_preferred(workspace):
    katas = catalog.select_katas(["arrays"])
    candidates = [KataProgress(kata, was_solved=kata == TWO_SUM) for kata in katas]
    selected = {select_debug_kata(candidates, workspace, random.Random(n)) for n in range(5)}
    assert selected == {TWO_SUM}


def test_unsolved_kata_with_levels_is_picked_last(workspace):
    candidates = [KataProgress(k) for k in catalog.select_katas(["bounded_queue", "two_sum"])]
    selected = {select_debug_kata(candidates, workspace, random.Random(n)) for n in range(8)}
    assert selected == {TWO_SUM}


def test_a_torch_stub_returns_at_the_end(workspace, start_debugging):
    kata = catalog.find_kata("softmax")
    replace(workspace, prefers_torch=True).reset_file(kata)
    stub = workspace.get_path(kata).read_text()
    DebugAttempt.start_or_resume(workspace, kata, None, random.Random(0)).finish(is_fixed=False)
    assert workspace.get_path(kata).read_text() == stub


def test_giving_up_restores_the_learners_code(workspace, start_debugging):
    session = start_debugging()
    workspace.get_path(TWO_SUM).write_text("edited = 1\n")
    press_keys(session, "gy\n")
    assert workspace.get_path(TWO_SUM).read_text() == OWN_CODE
    assert session.attempt.final_entry.read_text() == "edited = 1\n"
    assert workspace.find_latest_entry(TWO_SUM).read_text() == OWN_CODE
    assert not workspace.holds_debug_code(TWO_SUM)


def test_failed_write_starts_no_attempt(workspace, start_debugging, monkeypatch):
    write_file = files.write_atomically

    def fail_on_kata(path, content):
        if path.name == "two_sum.py":
            raise OSError("disk full")
        write_file(path, content)

    monkeypatch.setattr(files, "write_atomically", fail_on_kata)
    with pytest.raises(DojoError, match="disk full"):
        start_debugging()
    assert workspace.get_path(TWO_SUM).read_text() == OWN_CODE
    assert not workspace.is_debugging(TWO_SUM)


def test_stale_buffer_is_no_fix(workspace, start_debugging):
    session = start_debugging()
    deliver_verdict(session, build_pass(session), OWN_CODE)
    assert not session.is_finished
    press_keys(session, "r")
    assert workspace.get_path(TWO_SUM).read_text() == session.attempt.state.code.text


@pytest.mark.parametrize("suffix", ["", "# edited\n"])
def test_debugged_code_sets_no_best_time(workspace, journal, start_debugging, suffix):
    session = start_debugging()
    deliver_verdict(session, build_pass(session), FIXED_CODE)
    assert session.attempt.is_fixed and journal.list_events("two_sum") == []
    practice = build_practice(workspace, journal, "two_sum")
    practice.start()
    deliver_verdict(practice, build_pass(practice), FIXED_CODE + suffix)
    [record] = journal.list_records()
    if suffix:
        assert record.remark == UntimedReason.COPIED_FROM_REFERENCE
    else:
        assert (record.outcome, practice.offers_reset) == ("open", True)


def test_session_from_bug_report_to_debrief(learner):
    learner.write("two_sum", OWN_CODE)
    pipe = learner.open_pipe("debug", "two_sum")
    text = pipe.wait_for_text("Bug report", "has 1 fault", "kata restore two_sum 1", "✗ two_sum")
    assert "two_sum.py:" not in text
    pipe.press("q")
    pipe.wait_for_exit()

    learner.write("two_sum", FIXED_CODE)
    assert "not recorded" in learner.run("test", "two_sum").stderr
    assert learner.get_listing("two_sum")["state"] != "solved"

    terminal = learner.open("debug")  # resumes the open attempt
    assert terminal.wait_for_exit() == 0
    for expected in ("Fixed in", "The fault, and its fix", "Your fix", "other = target - num"):
        assert expected in terminal.scrollback
    assert learner.read("two_sum") == OWN_CODE
    assert (learner.get_records(), learner.get_events("two_sum")) == ([], [])


def test_open_timed_attempt_is_not_replaced(learner):
    learner.run("practice", "two_sum", stdin="q")
    learner.write("two_sum", OWN_CODE)
    assert "open timed attempt" in learner.run("debug", "two_sum").stderr
    assert learner.read("two_sum") == OWN_CODE


def test_kata_with_levels_has_several_faults_and_unlocks_none(learner):
    kata = catalog.find_kata("in_memory_database")
    pipe = learner.open_pipe("debug", kata.name)
    text = pipe.wait_for_text("level 1 of 4", "level 4 of 4", f"✗ {kata.name}")
    assert "has 2 faults" in text or "has 3 faults" in text
    learner.write(kata.name, read_reference(kata.name))
    assert pipe.wait_for_exit() == 0 and "The faults:" in pipe.text
    assert learner.workspace.count_levels_passed(kata) == 0
    assert not learner.workspace.has_edits(kata)


def test_grading_debugged_code_shows_the_failure_of_a_later_level(learner):
    kata = catalog.find_kata("in_memory_database")
    text = kata.get_level(3).read_solution().replace("timestamp < entry", "timestamp <= entry")
    learner.workspace.write_debug_files(kata, b"{}", text.encode())
    assert "level 3 of 4: wrong answer" in learner.run("test", kata.name).stdout
