"""Journals and stubs that earlier releases wrote still open.

released/format-1.sqlite3 was written at 65c8033: min_queue solved with a hint, rsa given up,
dijkstra left open, and a mock left open after the first of its three katas.

released/format-2.sqlite3 was written at 9a79215: a goal, a card review, rsa given up after a hint,
dijkstra left open after a hint, and a mock left open after a wrong answer to valid_anagram.
"""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

from dojo.content import cards, catalog
from dojo.progress.journal import LATEST_VERSION, Journal, JournalError, Record, read_version
from dojo.progress.kata_progress import get_file_state
from dojo.workspace.files import Workspace

RELEASED = Path(__file__).with_name("released")
FORMAT_1 = RELEASED / "format-1.sqlite3"
FORMAT_2 = RELEASED / "format-2.sqlite3"


def dump_database(path):
    with closing(sqlite3.connect(path)) as connection:
        return read_version(connection), set(connection.iterdump())


@pytest.fixture
def format_1_learner(learner):
    shutil.copy(FORMAT_1, learner.journal_file)
    return learner


def test_the_upgrade_keeps_every_row_and_a_copy_of_the_old_file(format_1_learner):
    assert format_1_learner.get_listing("min_queue")["best_seconds"] == pytest.approx(2.683224)
    version, rows = dump_database(format_1_learner.journal_file)
    assert version == LATEST_VERSION and rows > dump_database(FORMAT_1)[1]
    assert dump_database(
        format_1_learner.workspace.state_directory / "journal.format-1.sqlite3"
    ) == dump_database(FORMAT_1)


def test_format_1_attempt_and_mock_resume(format_1_learner):
    output = format_1_learner.run("practice", stdin="hq").stdout
    assert "Resuming at 0:02" in output and "Hint 1 of 3" in output
    output = format_1_learner.run("mock", stdin="gy\ngy\n").stdout
    assert "Resuming at 0:11" in output and "2/3 look_and_say" in output
    assert "✓ insertion_sort   solved" in output and "1 of 3 solved" in output


def test_every_table_of_a_format_2_journal_is_read(learner):
    shutil.copy(FORMAT_2, learner.journal_file)
    with Journal.open(learner.workspace) as journal:
        records = journal.list_records()
        assert [(each.kata, each.outcome, each.hints, each.remark) for each in records] == [
            ("rsa", "unsolved", 1, "given up"),
            ("dijkstra", "open", 1, ""),
            ("valid_anagram", "unsolved", 0, "wrong answer"),
            ("longest_consecutive", "open", 0, ""),
        ]
        submitted = records[2]
        assert (submitted.par, submitted.rating, submitted.archived) == (900, 1, 1)
        assert journal.get_mock_time_limit(submitted.mock) == 2700
        assert journal.list_events("valid_anagram") == ["fresh", "answer"]
        assert journal.get_goal() == ("coding", date(2027, 1, 28), 60, date(2027, 1, 8), None)

        [card_name] = journal.get_card_due_times()
        assert card_name in [card.name for card in cards.load_cards()]
        assert [rating for _, rating in journal.list_card_ratings(card_name)] == [3]

        verdict = journal.get_submission(submitted)
        [failure] = verdict.failures
        assert (failure.kind, failure.expected, failure.got) == ("answer", "True", "0")
        assert failure.call == ["valid_anagram('a', 'a')"]
        assert verdict.stages["examples"] == "failed"
    assert dump_database(learner.journal_file)[1] >= dump_database(FORMAT_2)[1]


def test_format_2_attempt_and_mock_resume(learner):
    shutil.copy(FORMAT_2, learner.journal_file)
    output = learner.run("practice", stdin="hq").stdout
    assert "dijkstra" in output and "Hint 1 of 3" in output
    output = learner.run("mock", stdin="gy\n").stdout
    assert "Resuming at 0:04" in output and "2/2 longest_consecutive" in output
    assert "valid_anagram('a', 'a')" in output and "0 of 2 solved" in output


def test_missing_table_is_reported_as_corruption(learner):
    shutil.copy(FORMAT_2, learner.journal_file)
    with closing(sqlite3.connect(learner.journal_file)) as connection:
        connection.execute("DROP TABLE goals")
    with pytest.raises(JournalError, match="damaged"), Journal.open(learner.workspace) as journal:
        journal.get_goal()


KILL_SCRIPT = """
import os, shutil, sqlite3, sys
from dojo.progress.journal import Journal
from dojo.workspace.files import Workspace

def on_profile_event(frame, event, function):
    global remaining
    if event == "c_return" and function.__name__ in ("connect", "execute", "backup", "close"):
        remaining -= 1
        if remaining == 0:
            os.kill(os.getpid(), 9)

workspace = Workspace.require_enclosing()
for call_count in range(1, 100):
    directory = workspace.root / f"killed-{call_count}"
    shutil.copytree(workspace.state_directory, directory / ".dojo")
    if os.fork() == 0:
        remaining = call_count
        sys.setprofile(on_profile_event)
        with Journal.open(Workspace(directory)):
            os._exit(0)
    if os.wait()[1] == 0:
        break
"""


def test_a_kill_at_any_step_of_the_upgrade_leaves_the_old_format_or_the_new(format_1_learner):
    subprocess.run([sys.executable, "-c", KILL_SCRIPT], cwd=format_1_learner.root, check=True)
    with Journal.open(format_1_learner.workspace):  # migrates it
        pass
    old, new = dump_database(FORMAT_1), dump_database(format_1_learner.journal_file)
    directories = list(format_1_learner.root.glob("killed-*"))
    assert 10 < len(directories) < 99
    for directory in directories:
        assert dump_database(directory / ".dojo/journal.sqlite3") in (old, new)
        with Journal.open(Workspace(directory)):
            assert dump_database(directory / ".dojo/journal.sqlite3") == new
        assert dump_database(directory / ".dojo/journal.format-1.sqlite3") == old


def test_constraint_violation_is_not_reported_as_corruption(workspace):
    with (
        pytest.raises(JournalError, match="temporarily unavailable"),
        Journal.open(workspace) as journal,
    ):
        journal.save_record(Record(None, "rsa", 0, float("nan")))


def test_format_1_stub_is_still_todo(learner):
    learner.write("min_queue", (RELEASED / "min_queue_stub.txt").read_bytes())
    assert get_file_state(learner.workspace, catalog.find_kata("min_queue")) == "todo"
