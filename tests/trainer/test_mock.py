"""A mock interview: what it draws, hides, asks and rates."""

import ast
import random
import re

import pytest

from dojo.content import catalog, definitions, stubs
from dojo.content.mock_statements import redact_stub
from dojo.progress import selection
from dojo.progress.kata_progress import load_progress
from dojo.results import Failure, Remark, Verdict
from dojo.session.scorecard import score_interview
from dojo.views.live import parts

from .learner import read_reference
from .scripted import build_mock, build_pass, deliver_verdict, press_keys


@pytest.mark.parametrize("kata", catalog.select_katas(["coding"]), ids=lambda kata: kata.name)
def test_a_redacted_stub_has_its_examples_and_signatures_but_no_bounds(kata):
    stub = stubs.build_stub(kata)
    task, with_constraints = redact_stub(stub, "task"), redact_stub(stub, "constraints")
    assert "Constraints:" in with_constraints and "Constraints:" not in task
    assert not re.search(r"Budget|\bO\(", with_constraints)
    assert task.count(">>>") == stub.count(">>>")
    assert definitions.list_unimplemented(ast.parse(task)) == stubs.list_required_members(kata)


@pytest.mark.parametrize("quotes", ['"""', "'''"])
@pytest.mark.parametrize("constraints", [" n >= 1.", "\n    - n >= 1.", "\n    - n >= 1.\n    "])
def test_redaction_keeps_the_quotes_that_end_a_docstring(constraints, quotes):
    template = f"def f(n):\n    {quotes}Count.{{}}{quotes}\n    raise NotImplementedError\n"
    redacted = redact_stub(template.format(f"\n\n    Constraints:{constraints}"), "task")
    assert definitions.list_unimplemented(ast.parse(redacted)) == ["f"] and ">=" not in redacted


def test_a_limit_on_space_is_still_stated():
    stub = stubs.build_stub(catalog.find_kata("single_number"))
    assert "Extra space: constant." in redact_stub(stub, "task")


def test_the_default_draw_has_medium_and_hard_katas_of_priority_1(journal):
    katas = selection.filter_by_difficulty(catalog.select_katas(["coding"]), ())
    pool = load_progress(journal, katas=katas)
    drawn = [
        kata
        for seed in range(30)
        for kata in selection.select_mock_katas(pool, 45, random.Random(seed))
    ]
    assert {(kata.difficulty, kata.priority) for kata in drawn} == {("medium", 1), ("hard", 1)}


def test_a_key_shows_the_constraints_but_not_the_budget(workspace, journal):
    session = build_mock(workspace, journal)
    session.start()
    visible = parts.render_page(session).plain + workspace.get_path(session.kata).read_text()
    assert "Constraints" not in visible and "Budget" not in visible
    assert not workspace.has_edits(session.kata)
    press_keys(session, "c")
    assert "Constraints" in parts.render_page(session).plain
    assert "Budget" not in parts.render_page(session).plain


def test_the_scorecard_separates_correctness_from_complexity(workspace, journal):
    session = build_mock(workspace, journal)
    session.start()
    deliver_verdict(session, build_pass(session, remarks=[Remark("space", "O(1) is possible.")]))
    deliver_verdict(session, Verdict.failing(session.kata.name, Failure("time", "too slow")))
    ratings = {score.criterion: score.rating for score in score_interview(session.interview)}
    assert ratings == {"correctness": "strong", "complexity": "weak", "speed": "mixed"}


def test_each_submission_is_followed_by_three_questions(learner):
    terminal = learner.open("mock", "arrays", "--difficulty", "easy", "--minutes", "30")
    terminal.wait_for_text("1/")
    name = learner.get_records()[0].kata
    assert "Budget" not in learner.run("show", name).stdout
    learner.write(name, read_reference(name))
    terminal.wait_for_text("The examples pass")
    terminal.press("sy\r")
    dialogue = {
        "time complexity of": "O(2^n)",
        "extra space": "",
        "Your answer": "no idea",
        "Did yours cover": "partly",
        "Enter starts": "",
    }
    for question, answer in dialogue.items():
        terminal.wait_for_text(question)
        terminal.press(f"{answer}\r")
    for number in range(2, len(learner.get_records()) + 1):
        terminal.wait_for_text(f"{number}/{len(learner.get_records())}")
        terminal.press("gy\r")
    terminal.wait_for_text("0.5 of 3 right")
