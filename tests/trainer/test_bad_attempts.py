"""Errors, hangs and crashes are reported with their line, and leave no process behind."""

import re
import signal
import time

import pytest

from dojo.content import catalog
from dojo.workers.pool import grade

from .learner import inject_into_push, read_reference

QUEUE = catalog.find_kata("min_queue")

# (lines, failure kind, substring of the message, offset of the reported line)
BAD_ATTEMPTS = {
    "syntax error": (["x = = 1"], "error", "syntax error", 0),
    "error only the compiler finds": (["break"], "error", "syntax error", 0),
    "exception": (["1 / 0"], "error", "ZeroDivisionError", 0),
    "library's exception": (["import struct; struct.pack('B', -1)"], "error", "struct.error", 0),
    "own assertion": (["assert False, 'mine'"], "error", "AssertionError: mine", 0),
    "input": (["input('n? ')"], "error", "input()", 0),
    "sys.exit": (["import sys; sys.exit(0)"], "error", "exit()", 0),
    "os._exit": (["import os; os._exit(0)"], "error", "os._exit()", 0),
    "base exception": (["raise KeyboardInterrupt"], "error", "KeyboardInterrupt", 0),
    "skip": (["import unittest; raise unittest.SkipTest"], "error", "SkipTest", 0),
    "infinite loop": (["while True:", "    item += 0"], "time", "never finishes", 0),
    "bare except": (
        ["while True:", "    try:", "        item += 0", "    except:", "        pass"],
        "time",
        "never finishes",
        0,
    ),
    "infinite built-in": (["sum(range(10**12))"], "time", "never finishes", 0),
    "huge exponent": (["3 ** 10 ** (item + 20)"], "time", "never finishes", 0),
    "infinite iterator": (
        ["import itertools; max(itertools.count())"],
        "time",
        "never finishes",
        0,
    ),
    "infinite recursion": (["self.push(item)"], "error", "RecursionError", 0),
    "unbounded printing": (["while True:", "    print('again')"], "time", "never finishes", 0),
    "unbounded memory": (
        ["self.blocks = []", "while True:", "    self.blocks.append(1 << 80_000_000 + item)"],
        "space",
        "memory",
        2,
    ),
    "crash": (["import ctypes; ctypes.string_at(0)"], "error", "crashed", 0),
}


def grade_text(tmp_path, text):
    path = tmp_path / "练习 one.py"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return grade(QUEUE, path)


@pytest.mark.parametrize("name", BAD_ATTEMPTS)
def test_a_failure_is_reported_with_its_line(tmp_path, name):
    lines, kind, substring, offset = BAD_ATTEMPTS[name]
    text, first = inject_into_push(*lines)
    [failure] = grade_text(tmp_path, text).failures
    assert (failure.kind, failure.line) == (kind, first + offset)
    assert substring in failure.message


@pytest.mark.parametrize(
    ("line", "kind"),
    [("1 / 0", "error"), ("while True: pass", "time"), ("input()", "error"), ("exit()", "error")],
)
def test_a_failure_at_import_is_reported_with_its_line(tmp_path, line, kind):
    [failure] = grade_text(tmp_path, f"{line}\n{read_reference('min_queue')}").failures
    assert (failure.kind, failure.line) == (kind, 1)
    assert "being imported" in failure.message


def test_an_unmetered_hang_times_out_without_blocking_other_katas(learner):
    in_c = "import collections as c, itertools as i; c.deque(maxlen=0).__iadd__(i.count())"
    text, line = inject_into_push(in_c)
    learner.write("min_queue", text)
    learner.write("dijkstra", f"import time; time.sleep(999)\n{read_reference('dijkstra')}")
    learner.write("merge_sort", read_reference("merge_sort"))
    verdicts = learner.get_verdicts()
    assert [(f["kind"], f["line"]) for f in verdicts["min_queue"]["failures"]] == [("time", line)]
    assert [(f["kind"], f["line"]) for f in verdicts["dijkstra"]["failures"]] == [("time", 1)]
    assert verdicts["merge_sort"]["verdict"] == "solved"
    assert learner.leaves_no_process()


def test_subprocesses_are_killed_with_the_worker(learner):
    start = "import subprocess; subprocess.Popen(['sleep', '30']); 1 / 0"
    learner.write("min_queue", f"{start}\n{read_reference('min_queue')}")
    assert learner.run("test").returncode == 1
    assert learner.leaves_no_process()


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interruption_stops_everything(learner, number):
    started = learner.root / "started"
    hang = f"open({str(started)!r}, 'w').close(); import time; time.sleep(999)"
    learner.write("min_queue", f"{hang}\n{read_reference('min_queue')}")
    terminal = learner.open("test")
    while not started.exists():
        assert terminal.process.isalive()
        time.sleep(0.02)
    terminal.press("\x03") if number == signal.SIGINT else terminal.process.kill(number)
    assert terminal.wait_for_exit() == 128 + number
    assert "Traceback" not in terminal.text
    assert learner.leaves_no_process()


def test_a_long_call_is_not_shown_as_the_infinite_loop(tmp_path):
    busy = "    for _ in range(max(map(key, items), default=0) if len(items) == 3 else 0): pass\n"
    infinite_loop = "    while len(items) == 2 and key(items[0]) == 10**18 + 1: pass\n"
    path = tmp_path / "attempt.py"
    wrapper = f"def counting_sort(items, key, sort=counting_sort):\n{busy}{infinite_loop}"
    path.write_text(
        f"{read_reference('counting_sort')}\n{wrapper}    return sort(items, key)\n", "utf-8"
    )
    [failure] = grade(catalog.find_kata("counting_sort"), path).failures
    assert failure.kind == "time"
    assert re.match(rf"counting_sort\(\[{10**18 + 1}, \d+\]", failure.call[0])


def test_a_renamed_method_is_reported(tmp_path):
    text = read_reference("min_queue").replace("def minimum", "def minimun")
    [failure] = grade_text(tmp_path, text).failures
    assert "`MinQueue.minimum` is missing" in failure.message
    assert "def minimun" in text.splitlines()[failure.line - 1]


@pytest.mark.parametrize(
    ("content", "substring"),
    [
        (b"", "`MinQueue` is missing"),
        ("# 队列\n".encode("gbk"), "not UTF-8"),
        ("x = 1\n".encode("utf-16"), "not UTF-8"),
        (b"x = 1\0", "null bytes"),
        (b"#" * 300_000, "larger than"),
        (b"x = " + b"(" * 5000, "syntax error"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_invalid_file_is_reported_with_its_cause(tmp_path, content, substring):
    [failure] = grade_text(tmp_path, content).failures
    assert failure.kind == "error" and substring in failure.message


def test_a_deleted_file_suggests_a_reset(tmp_path):
    [failure] = grade(QUEUE, tmp_path / "min_queue.py").failures
    assert "kata reset min_queue" in failure.message


def test_tabs_crlf_and_a_bom_do_not_change_the_verdict(tmp_path):
    text, _ = inject_into_push("1 / 0")
    messy = text.replace("    ", "\t").replace("1 / 0", "1 / 0  # 除以零").replace("\n", "\r\n")
    [clean], [saved] = (grade_text(tmp_path, t).failures for t in (text, messy.encode("utf-8-sig")))
    assert (saved.message, saved.line) == (clean.message, clean.line)


def test_a_leftover_breakpoint_or_main_block_is_ignored(tmp_path):
    text, _ = inject_into_push("breakpoint()", "print(f'{self._in_stack}')")
    assert (
        grade_text(tmp_path, text + "if __name__ == '__main__':\n    input()\n").verdict == "solved"
    )


def test_logging_and_binary_output_are_allowed(tmp_path):
    text, _ = inject_into_push("logging.warning('%s', item)", "sys.stdout.buffer.write(b'.')")
    start = "import logging, sys; sys.stdout.reconfigure(encoding='utf-8')\n"
    assert grade_text(tmp_path, start + text).verdict == "solved"


def test_state_left_over_from_earlier_calls_is_reported(tmp_path):
    text = read_reference("min_queue") + (
        "\nshared = []\n"
        "class MinQueue(MinQueue):\n"
        "    def __init__(self):\n"
        "        self._in_stack, self._out_stack = [], shared\n"
    )
    message = grade_text(tmp_path, text).failures[0].message
    assert "state persists from the first, in the global `shared`" in message
