"""Whatever was graded can be restored, one kata at a time or in bulk."""

import os
import stat
import subprocess
import sys

import pytest

from dojo.content import catalog, stubs

from .learner import read_reference

TWO_SUM = catalog.find_kata("two_sum")
DRAFT = "def two_sum(numbers, target):\n    return None\n"


def discard_changes(learner):
    """Do what `git checkout .` does to the file."""
    learner.write("two_sum", stubs.build_stub(TWO_SUM))


@pytest.mark.parametrize("command", ["test", "why"])
@pytest.mark.parametrize("code", [DRAFT, "def two_sum(:\r\n"])
def test_graded_code_survives_a_checkout(learner, command, code):
    learner.write("two_sum", code)
    learner.run(command, "two_sum")
    discard_changes(learner)
    learner.run(command, "two_sum")
    assert learner.run("restore", "two_sum").returncode == 0
    assert learner.get_path("two_sum").read_bytes() == code.encode()


def test_code_graded_by_bare_pytest_survives_a_checkout(learner):
    learner.write("two_sum", DRAFT)
    command = [
        sys.executable,
        "-m",
        "pytest",
        "-x",
        f"--rootdir={learner.root}",
        TWO_SUM.drill_path,
    ]
    subprocess.run(command, cwd=learner.root, capture_output=True, timeout=120)
    discard_changes(learner)
    learner.run("restore", "two_sum")
    assert learner.read("two_sum") == DRAFT


def test_saves_stay_out_of_the_history_and_each_can_be_restored(learner):
    session = learner.open_pipe("watch", "two_sum")
    session.wait_for_text("Watching")
    learner.write("two_sum", read_reference("two_sum"))
    session.wait_for_text("solved")
    learner.write("two_sum", DRAFT)
    session.wait_for_text("None")
    session.press("q\n")
    session.wait_for_exit()
    learner.run("test")
    assert len(learner.workspace.get_snapshots(TWO_SUM).list_entries()) == 2
    assert len(learner.run("history", "two_sum").stdout.splitlines()) == 2
    assert "   2  " in learner.run("history", "two_sum", "--graded").stdout
    learner.run("restore", "two_sum", 1, "--graded")
    assert learner.read("two_sum") == read_reference("two_sum")


@pytest.mark.parametrize("command", [["practice", "two_sum"], ["mock"]])
def test_restoring_an_open_attempts_own_code_keeps_it_open(learner, command):
    learner.run(*command, stdin="q\n")
    name = learner.get_records()[0].kata
    learner.write(name, DRAFT)
    learner.run(*command, stdin="q\n")
    learner.write(name, stubs.build_stub(catalog.find_kata(name)))
    assert learner.run("restore", name).returncode == 0
    assert learner.read(name) == DRAFT and learner.get_records()[0].outcome == "open"


def test_restore_takes_names_and_groups_and_a_group_replaces_only_stubs(learner):
    names = ["two_sum", "rsa", "max_depth", "invert_tree", "knn"]
    for name in names:
        learner.write(name, f"{name} = 1\n")
        learner.workspace.reset_file(catalog.find_kata(name))
    for name in ("rsa", "invert_tree"):
        learner.write(name, "newer = 1\n")
    assert "invert_tree has edits" in learner.run("restore", "two_sum", "rsa", "trees").stdout
    restored = [name for name in names if learner.read(name) == f"{name} = 1\n"]
    assert restored == ["two_sum", "rsa", "max_depth"]
    result = learner.run("restore", "dijkstra", "knn")
    assert "dijkstra has no past attempts" in result.stderr and learner.read("knn") == "knn = 1\n"
    assert learner.run("restore").returncode == 2


def test_an_attempt_dropped_by_name_stays_dropped(learner):
    learner.run("practice", "two_sum", stdin="q\n")
    learner.write("two_sum", DRAFT)
    learner.run("reset", "two_sum")
    learner.run("restore", "--all")
    assert learner.read("two_sum") == DRAFT and learner.get_records()[0].outcome == "dropped"


def test_archive_entry_is_durable_before_the_stub_replaces_the_answer(learner, monkeypatch):
    learner.write("two_sum", DRAFT)
    synced_inodes = set()

    def record_sync(descriptor):
        status = os.fstat(descriptor)
        if stat.S_ISDIR(status.st_mode) and learner.read("two_sum") == DRAFT:
            synced_inodes.add(status.st_ino)

    monkeypatch.setattr(os, "fsync", record_sync)
    entry = learner.workspace.reset_file(TWO_SUM)
    assert {directory.stat().st_ino for directory in entry.path.parents[:3]} <= synced_inodes
