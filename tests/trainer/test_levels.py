"""Katas with levels: what is revealed when, and what a timed attempt records."""

import ast
import json
import subprocess
import sys
from contextlib import ExitStack

import pytest

from dojo.content import catalog, stubs
from dojo.content.approaches import load_approaches
from dojo.execution.binding import Binding
from dojo.results import Failure, Verdict
from dojo.session.timed import Mock
from dojo.session.timed_attempt import start_or_resume_interview
from dojo.views import debrief

from .scripted import FakeEventSource, build_pass, build_practice, deliver_verdict, press_keys

NAME = "in_memory_database"
KATA = catalog.find_kata(NAME)


def read_level(number):
    return KATA.get_level(number).solution_path.read_text(encoding="utf-8")


def build_level_failure(levels_passed):
    failures = [Failure("answer", "wrong answer")]
    return Verdict(NAME, "failing", failures, levels_passed=levels_passed, level_count=4)


def test_a_statement_has_only_the_members_that_its_level_adds():
    statement = stubs.build_level_statement(KATA.get_level(2))
    assert "class Database" in statement and "def scan" in statement
    assert "def get" not in statement and "ttl" not in statement


def test_a_new_class_is_stated_whole_even_if_an_earlier_class_has_the_same_methods():
    statement = stubs.build_level_statement(catalog.find_kata("rate_limiter").get_level(2))
    assert "class FixedWindowLimiter" not in statement
    assert all(f"def {name}(" in statement for name in ["__init__", "allow", "get_remaining"])


def test_passing_a_level_reveals_the_next_and_no_other(learner):
    assert "scan" not in learner.read(NAME) + learner.run("show", NAME).stdout
    learner.write(NAME, read_level(1))
    output = learner.run("test", NAME).stdout
    assert "level 1 of 4 passed" in output and "def scan" in output and "✗" not in output
    assert learner.read(NAME) == read_level(1)
    commands = [["show"], ["hint"], ["peek", "--yes"], ["why"], ["test"], ["test", "--json"]]
    for command, *options in commands:
        output = learner.run(command, NAME, *options).stdout
        assert "ttl" not in output.lower() and ("scan" in output or command == "why"), command
    assert json.loads(output)["katas"][0]["levels_passed"] == 1
    assert f"The statement: kata show {NAME}" in learner.run("test", NAME).stdout
    learner.run("reset", NAME)
    assert "scan" not in learner.run("show", NAME).stdout


def test_each_level_has_its_own_hints(learner):
    assert KATA.levels[0].hints[0] in learner.run("hint", NAME).stdout
    learner.workspace.record_levels_passed(KATA, 1)
    assert KATA.levels[1].hints[0] in learner.run("hint", NAME).stdout


def test_a_change_that_breaks_an_earlier_level_says_so(learner):
    learner.write(NAME, read_level(2))
    assert learner.get_verdicts(NAME)[NAME]["levels_passed"] == 2
    learner.write(NAME, read_level(2).replace("None) is not None", "None) is None"))
    output = learner.run("test", NAME).stdout
    assert "level 1 of 4: wrong answer" in output and "Level 1 passed before" in output
    assert "set_with_ttl" in learner.run("show", NAME).stdout


def test_a_partly_written_level_can_be_run_and_explained(learner):
    text = read_level(4).replace("def restore(", "def unfinished(")
    learner.write(NAME, text)
    output = learner.run("run", NAME, "it = Database(); it.get_at(2, 'a', 'b', 1)").stdout
    assert "✓ right" in output
    verdict = learner.get_verdicts(NAME)[NAME]
    assert (verdict["levels_passed"], verdict["functions"]["Database.restore"]) == (3, "unwritten")


def test_why_finds_the_line_at_the_failing_level(learner):
    text = read_level(3).replace("timestamp < entry", "timestamp <= entry")
    learner.write(NAME, text)
    explanation = json.loads(learner.run("why", NAME, "--json").stdout)
    assert explanation["levels_passed"] == 2 and explanation["dry_run"]
    assert "timestamp" in text.splitlines()[explanation["line"] - 1]


def test_bare_pytest_skips_the_levels_that_are_not_reached(learner):
    learner.write(NAME, read_level(1))
    options = ["-p", "dojo.grading.plugin", f"--rootdir={learner.root}", "-m", "examples"]
    command = [sys.executable, "-m", "pytest", "-rs", *options, str(KATA.drill_path)]
    output = subprocess.run(command, capture_output=True, text=True).stdout
    assert "1 passed, 3 skipped" in output and "level 2 has not passed" in output
    assert learner.workspace.count_levels_passed(KATA) == 1


def test_practice_records_the_first_pass_of_each_level(workspace, journal):
    session = build_practice(workspace, journal, NAME)
    for seconds, levels_passed in [(60, 0), (60, 1), (60, 0), (60, 1), (60, 3)]:
        session.attempt.add_seconds(seconds)
        deliver_verdict(session, build_level_failure(levels_passed))
    assert not session.is_finished
    session.attempt.add_seconds(60)
    deliver_verdict(session, build_pass(session))
    assert session.is_finished
    assert journal.list_level_times(session.attempt.record) == [120, 300, 300, 360]


@pytest.mark.parametrize(
    ("minutes", "score"), [(30, "passed in"), (91, "passed (2 after the limit)")]
)
def test_a_practical_mock_is_one_task_scored_by_level(workspace, journal, capsys, minutes, score):
    with ExitStack() as locks:
        pool = catalog.select_katas(["low_level_design"])
        interview = start_or_resume_interview(workspace, journal, pool, 90, locks)
    [attempt] = interview.attempts
    session = Mock(FakeEventSource(workspace), interview)
    session.start()
    attempt.add_seconds(60 * minutes)
    deliver_verdict(session, build_level_failure(2))
    assert not session.is_finished
    press_keys(session, "sy\n")
    deliver_verdict(session, build_level_failure(2))
    assert session.is_finished
    debrief.print_scorecard(interview)
    assert f"2 of 4 levels {score}" in capsys.readouterr().out


def test_an_approach_replaces_the_class_whose_methods_it_matches():
    approaches = load_approaches(catalog.find_kata("rate_limiter"))
    assert [approach.runnable_source.splitlines()[-1] for approach in approaches] == [
        "FixedWindowLimiter = FixedWindowHistory",
        "SlidingWindowLimiter = SlidingWindowHistory",
        "TokenBucketLimiter = TokenBucketHistory",
        "TieredLimiter = TieredHistory",
    ]


def test_a_helper_with_the_name_of_a_later_method_starts_no_level(learner):
    learner.write(NAME, read_level(1) + "\nclass Record:\n    def backup(self): ...\n")
    assert "✓ right" in learner.run("run", NAME, "it = Database(); it.get(1, 'a', 'b')").stdout
    result = learner.run("run", NAME, "it = Database(); it.backup(1)")
    assert "has no attribute 'backup'" in result.stderr


@pytest.mark.parametrize(
    ("definition", "unwritten"),
    [
        ("class New:\n    def allow(self): ...", ["get_remaining", "get_retry_after"]),
        ("class New(FixedWindowLimiter): ...", ["get_retry_after"]),
        ("New = FixedWindowLimiter", ["get_retry_after"]),
        ("class New(FixedWindowLimiter): ...\nNew.get_retry_after = print", []),
        (
            "def build():\n    class C(FixedWindowLimiter): ...\n    return C\nNew = build()",
            ["get_retry_after"],
        ),
        ("@dataclass\nclass New:\n    allow = get_remaining = get_retry_after = print", []),
    ],
    ids=["another class has it", "inherited", "alias", "assigned", "factory", "dataclass"],
)
def test_a_later_member_is_looked_up_in_its_own_class(definition, unwritten):
    text = "class FixedWindowLimiter:\n    def allow(self): ...\n    def get_remaining(self): ...\n"
    tree = ast.parse(text + definition.replace("New", "SlidingWindowLimiter"))
    binding = Binding(catalog.find_kata("rate_limiter").get_level(2), tree)
    assert binding.unimplemented == [f"SlidingWindowLimiter.{name}" for name in unwritten]
