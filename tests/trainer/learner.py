"""Drive the `kata` command as a user does: from a shell, and in an 80×24 terminal."""

import json
import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress

import pexpect
import psutil
import pyte
from pexpect.popen_spawn import PopenSpawn

from dojo.content import catalog
from dojo.progress.journal import Journal

COMMAND = [sys.executable, "-P", "-m", "dojo"]
TIMEOUT = 120  # seconds; only a failing test waits this long


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.03)


def read_reference(name):
    return catalog.find_kata(name).solution_path.read_text(encoding="utf-8")


def inject_into_push(*lines):
    """The min_queue reference with these lines in `push`, and the number of the first."""
    before, call, after = read_reference("min_queue").partition(
        "        _push_with_min(self._in_stack, item)\n"
    )
    assert call
    body = "".join(f"        {line}\n" for line in lines)
    return before + body + call + after, before.count("\n") + 1


class Learner:
    def __init__(self, workspace):
        self.workspace = workspace
        self.root = workspace.root
        self.journal_file = workspace.state_directory / "journal.sqlite3"
        self.terminals = []
        # Descendant processes inherit KATA_TEST_RUN, by which `get_processes` finds them.
        self.environment = os.environ | {"KATA_TEST_RUN": str(self.root), "TERM": "xterm"}
        for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES", "MAKELEVEL"):
            self.environment.pop(name, None)

    def get_path(self, name):
        return self.workspace.get_path(catalog.find_kata(name))

    def write(self, name, text):
        self.get_path(name).write_bytes(text if isinstance(text, bytes) else text.encode())

    def read(self, name):
        return self.get_path(name).read_text(encoding="utf-8")

    def run(self, *arguments, stdin="", cwd=None, **options):
        return subprocess.run(
            [*COMMAND, *map(str, arguments)],
            cwd=cwd or self.root,
            env=self.environment,
            input=stdin,
            capture_output=True,
            text=True,
            timeout=TIMEOUT,
            **options,
        )

    def get_verdicts(self, *arguments):
        katas = json.loads(self.run("test", "--json", *arguments).stdout)["katas"]
        return {kata["name"]: kata for kata in katas}

    def get_listing(self, name):
        katas = json.loads(self.run("list", "--json").stdout)["katas"]
        return next(kata for kata in katas if kata["name"] == name)

    def get_records(self):
        return self._copy_journal().list_records()

    def get_events(self, name):
        return self._copy_journal().list_events(name)

    def _copy_journal(self):
        """Opening the file would migrate it, and a test may be running an older release."""
        copy = sqlite3.connect(":memory:")
        if not self.journal_file.exists():
            with Journal.open(self.workspace):
                pass
        with closing(sqlite3.connect(self.journal_file)) as connection:
            connection.backup(copy)
        return Journal(copy)

    def open_pipe(self, *arguments):
        self.terminals.append(Pipe(self, arguments))
        return self.terminals[-1]

    def open(self, *arguments):
        self.terminals.append(Terminal(self, arguments))
        return self.terminals[-1]

    def get_processes(self):
        found = []
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.environ().get("KATA_TEST_RUN") == str(self.root):
                    found.append(process)
        return found

    def leaves_no_process(self, timeout=30):
        deadline = time.monotonic() + timeout
        while self.get_processes() and time.monotonic() < deadline:
            time.sleep(0.05)
        return not self.get_processes()


class RunningCommand:
    """A running command. Subclasses provide the connection."""

    raw = b""

    def press(self, keys):
        self.process.send(keys)

    def wait_for_text(self, *expected):
        deadline = time.monotonic() + TIMEOUT
        while not all(substring in self.text for substring in expected):
            assert time.monotonic() < deadline and self._read(), f"no {expected} in:\n{self.text}"
        return self.text

    def wait(self, seconds):
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline and self._read():
            pass

    def wait_for_exit(self):
        self.wait(TIMEOUT)
        return self.close()

    def _read(self):
        try:
            data = self.process.read_nonblocking(65536, timeout=0.02)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.raw += data
        self._receive(data)
        return True


class Terminal(RunningCommand):
    def __init__(self, learner, arguments):
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.screen)
        self.process = pexpect.spawn(
            COMMAND[0],
            [*COMMAND[1:], *arguments],
            cwd=learner.root,
            env=learner.environment,
            dimensions=(24, 80),
        )

    @property
    def text(self):
        return "\n".join(line.rstrip() for line in self.screen.display)

    @property
    def scrollback(self):
        """What was printed after the full screen closed."""
        after = self.raw.rpartition(b"\x1b[?1049l")[2]
        return re.sub(r"\x1b\[[0-9;?]*[a-z]", "", after.decode())

    def clear_screen(self):
        self.wait(0.05)
        self.screen.reset()

    def close(self):
        with suppress(pexpect.ExceptionPexpect):  # on a busy machine, it outlives pexpect's wait
            self.process.close(force=True)
        return self.process.exitstatus

    def _receive(self, data):
        self._stream.feed(data)


class Pipe(RunningCommand):
    def __init__(self, learner, arguments):
        self.process = PopenSpawn([*COMMAND, *arguments], cwd=learner.root, env=learner.environment)

    @property
    def text(self):
        return self.raw.decode(errors="replace")

    def close(self):
        if not self.process.flag_eof:
            self.process.proc.terminate()
        return self.process.proc.wait()

    def _receive(self, data):
        if not data:
            time.sleep(0.02)  # PopenSpawn reads do not block
