"""No work is ever lost."""

import resource
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from dojo.content import catalog, stubs
from dojo.workspace.writing import write_atomically

from .learner import read_reference

MIN_QUEUE = catalog.find_kata("min_queue")
ANSWER = "\ufeff# 我的\r\nclass MinQueue: ...\r\n".encode()


def read_archive(learner, kata=MIN_QUEUE):
    return [entry.path.read_bytes() for entry in learner.workspace.get_archive(kata).list_entries()]


def test_reset_archives_and_restore_recovers_the_same_bytes(learner):
    learner.write("min_queue", ANSWER)
    assert "kata restore min_queue 1" in learner.run("reset", "min_queue").stdout
    assert learner.read("min_queue") == stubs.build_stub(MIN_QUEUE)
    learner.write("min_queue", "second = 2")
    assert learner.run("restore", "min_queue").returncode == 0
    assert learner.get_path("min_queue").read_bytes() == ANSWER
    assert learner.run("history", "min_queue", 2).stdout == "second = 2\n"
    assert "   2  " in learner.run("history", "min_queue").stdout
    assert learner.run("restore", "min_queue", 9).returncode == 2


def test_reset_all_keeps_even_a_comment_in_a_stub(learner):
    learner.write("min_queue", stubs.build_stub(MIN_QUEUE) + "# two stacks?\n")
    learner.get_path("dijkstra").unlink()
    assert learner.run("reset").returncode == 2
    assert learner.run("reset", "--all").returncode == 0
    assert read_archive(learner)[0].endswith(b"# two stacks?\n")
    assert learner.get_path("dijkstra").exists() and not read_archive(
        learner, catalog.find_kata("dijkstra")
    )


@pytest.mark.parametrize("command", ["reset", "practice"])
@pytest.mark.parametrize("size_limit", [10, 300])
def test_a_full_disk_changes_nothing(learner, command, size_limit):
    learner.run("hint", "min_queue")
    learner.write("min_queue", ANSWER)

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (size_limit, size_limit))

    result = learner.run(command, "min_queue", preexec_fn=limit_file_size)
    assert result.returncode == 1 and "Traceback" not in result.stderr
    assert "write failed" in result.stderr or "unavailable" in result.stderr
    assert learner.get_path("min_queue").read_bytes() == ANSWER and not learner.get_records()


def test_an_unwritable_archive_starts_no_attempt(learner):
    learner.write("min_queue", ANSWER)
    (learner.workspace.state_directory / "archive").write_text("not a directory")
    assert "write failed" in learner.run("practice", "min_queue").stderr
    assert learner.get_path("min_queue").read_bytes() == ANSWER and not learner.get_records()


KILL_AT_EACH_CALL = """
import os, sys
from dojo.content import catalog
from dojo.progress.journal import Journal
from dojo.session.timed_attempt import TimedAttempt
from dojo.workspace.files import Workspace

def count_down_and_kill(frame, event, function):
    global remaining_calls
    if event == "c_return" and function.__name__ in ("open", "write", "replace", "execute"):
        remaining_calls -= 1
        if remaining_calls == 0:
            os.kill(os.getpid(), 9)

workspace, kata = Workspace.require_enclosing(), catalog.find_kata("min_queue")
answer = workspace.get_path(kata).read_bytes()
for call_count in range(1, 200):
    workspace.get_path(kata).write_bytes(expected := answer + b"# %d" % call_count)
    if os.fork() == 0:
        remaining_calls = call_count
        sys.setprofile(count_down_and_kill)
        with Journal.open(workspace) as journal:
            TimedAttempt.start_or_resume(workspace, journal, kata)
        os._exit(0)
    status = os.wait()[1]
    entries = workspace.get_archive(kata).list_entries()
    copies = [workspace.get_path(kata), *(entry.path for entry in entries)]
    assert any(path.read_bytes() == expected for path in copies), call_count
    with Journal.open(workspace) as journal:
        if status == 0 or journal.list_records():
            break
print(call_count)
"""


def test_a_kill_after_any_write_loses_nothing(learner):
    learner.write("min_queue", ANSWER)
    command = [sys.executable, "-c", KILL_AT_EACH_CALL]
    result = subprocess.run(command, cwd=learner.root, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert 10 < int(result.stdout) < 199
    assert list(learner.root.rglob("*.tmp")) == [], "the next command removes temporary files"


def test_reset_keeps_a_files_mode(learner):
    learner.write("min_queue", ANSWER)
    learner.get_path("min_queue").chmod(0o750)
    learner.workspace.reset_file(MIN_QUEUE)
    assert learner.get_path("min_queue").stat().st_mode & 0o777 == 0o750


def test_reset_in_a_crlf_checkout_archives_no_stub_and_keeps_the_line_endings(learner):
    for path in (learner.root / "NOTES.md", learner.get_path("min_queue")):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    checked_out = learner.get_path("min_queue").read_bytes()
    assert learner.workspace.reset_file(MIN_QUEUE) is None
    learner.write("min_queue", "answer = 1\n")
    assert learner.workspace.reset_file(MIN_QUEUE).number == 1
    assert learner.get_path("min_queue").read_bytes() == checked_out


def test_a_failed_write_leaves_the_old_file_and_no_temporary_file(tmp_path):
    (tmp_path / "file").write_bytes(b"old")
    with pytest.raises(TypeError):
        write_atomically(tmp_path / "file", "not bytes")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def overwrite_header(path):
    path.write_bytes(b"not a database" * 100)


def corrupt_pages(path):
    path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 12288)


def set_future_version(path):
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("damage_journal", "expected_message"),
    [
        (overwrite_header, "damaged"),
        (corrupt_pages, "damaged"),
        (set_future_version, "newer version"),
    ],
)
def test_an_unusable_journal_is_reported_and_unmodified_and_grading_works(
    learner, damage_journal, expected_message
):
    learner.run("hint", "min_queue")
    damage_journal(learner.journal_file)
    before = learner.journal_file.read_bytes()
    learner.write("max_depth", read_reference("max_depth"))
    for command in (["practice", "max_depth"], ["mock"], ["stats"]):
        result = learner.run(*command)
        assert result.returncode == 1 and expected_message in result.stderr
    assert learner.read("max_depth") == read_reference("max_depth")
    for command in (["test"], ["list"], ["reset", "max_depth"], ["restore", "max_depth"]):
        assert learner.run(*command).returncode == 0
    assert learner.read("max_depth") == read_reference("max_depth")
    assert learner.journal_file.read_bytes() == before


def test_a_second_init_only_adds_missing_files(learner):
    learner.write("min_queue", ANSWER)
    (learner.root / "NOTES.md").write_text("my notes")
    learner.get_path("dijkstra").unlink()
    assert "1 kata." in learner.run("init", ".").stdout
    assert (
        learner.get_path("dijkstra").exists()
        and learner.get_path("min_queue").read_bytes() == ANSWER
    )
    assert (learner.root / "NOTES.md").read_text() == "my notes"
