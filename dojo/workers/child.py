"""The worker process: collect the drill, receive one job, run it and exit."""

import faulthandler
import gc
import importlib
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from types import FrameType
from typing import NoReturn, TextIO

import pytest

from dojo.content.catalog import Kata
from dojo.errors import UsageError
from dojo.execution.resource_limits import restart_timeout
from dojo.execution.runner import CallExecutor, Runner
from dojo.execution.source import build_syntax_failure
from dojo.grading import diagnosis
from dojo.grading.collection import collect_drill
from dojo.grading.grader import Grader
from dojo.results import Failure
from dojo.values.formatting import format_as_code
from dojo.workers import watchdog
from dojo.workers.protocol import (
    EXIT_CALLED,
    JOB_STARTED,
    EarlyVerdict,
    FileJob,
    Job,
    JobAborted,
    Message,
    Raised,
    Returned,
)

if sys.platform == "linux":
    import fcntl

_original_exit = os._exit


def serve(kata: Kata | None, connection: Connection, log: TextIO) -> NoReturn:
    _detach_from_terminal()
    _log_crashes(log)
    server = _JobServer(connection, log)
    watchdog.supervise(lambda: server.run(kata), server.abort_job, log)


class _JobServer:
    def __init__(self, connection: Connection, log: TextIO) -> None:
        self._connection = connection
        self._log = log
        self._job: Job[object] | None = None
        self._grader: Grader | None = None

    def run(self, kata: Kata | None) -> NoReturn:
        try:
            if kata:
                collect_drill(kata, lambda items: self._run_job(self._create_grader(kata, items)))
            else:
                self._run_job(None)
        except Exception:
            if self._job:
                self._send_and_exit(Raised(RuntimeError(traceback.format_exc())))
            traceback.print_exc(file=self._log)
        _original_exit(0)

    def abort_job(self, frame: FrameType, failure: Failure) -> NoReturn:
        """Report `failure` with the line and the calls that are on the stack of `frame`."""
        assert self._job is not None
        source, stack = self._job.source, list(traceback.walk_stack(frame))
        # If the attempt started a thread, the grading thread is only waiting for it.
        other_threads = [top for top in sys._current_frames().values() if top is not frame]
        frames = [*(entry for top in other_threads for entry in traceback.walk_stack(top)), *stack]
        lines = [line for each, line in frames if each.f_code.co_filename == str(source.path)]
        executors, runners = (
            [each.f_locals["self"] for each, _ in stack if each.f_code is method.__code__]
            for method in (CallExecutor.execute_pending, Runner.run)
        )
        if runners and (errors := runners[0].thread_errors):
            failure, lines = diagnosis.build_failure(runners[0], errors[0], None), []
        if executors:
            as_tensors = bool(self._grader and source.uses_torch(self._grader.kata))
            failure.call = format_as_code(tuple(executors[0].calls), as_tensors=as_tensors)
        failure = source.attach_line(failure, lines[0] if lines else None)
        levels_passed = self._grader.levels_passed if self._grader else 0
        self._send_and_exit(Raised(JobAborted(failure, levels_passed)))

    def _create_grader(self, kata: Kata, items: list[pytest.Item]) -> Grader:
        """Create the grader, and precompute its cases until the job arrives."""
        grader = Grader(kata, items, lambda verdict: self._connection.send(EarlyVerdict(verdict)))
        for library in kata.libraries:
            importlib.import_module(library)
        progress = grader.precompute_cases()
        while not self._connection.poll() and next(progress, None):
            pass
        return grader

    def _run_job(self, grader: Grader | None) -> NoReturn:
        gc.freeze()
        try:
            job: Job[object] = self._connection.recv()
        except EOFError:
            _kill_process_group()
        self._job, self._grader = job, grader
        threading.Thread(target=self._exit_with_parent, daemon=True).start()
        _request_sigkill_on_parent_exit()
        watchdog.limit_memory()
        print(JOB_STARTED, file=self._log)
        restart_timeout()
        try:
            if isinstance(job, FileJob):
                self._send_and_exit(Returned(job.run()))
            assert grader is not None
            self._send_and_exit(Returned(job.run(grader)))
        except UsageError as error:
            self._send_and_exit(Raised(error))
        except SyntaxError as error:  # one that only the compiler or the meter detects
            self._send_and_exit(Raised(JobAborted(build_syntax_failure(job.source, error))))

    def _exit_with_parent(self) -> NoReturn:
        with suppress(OSError):
            self._connection.poll(None)  # no second job is sent, so this returns at EOF
        _kill_process_group()

    def _send_and_exit(self, message: Message[object]) -> NoReturn:
        with suppress(OSError):
            self._connection.send(message)
        _kill_process_group()  # skips any threads and exit handlers that the attempt left


def _kill_process_group() -> NoReturn:
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    _original_exit(0)


def _request_sigkill_on_parent_exit() -> None:
    """Have Linux kill the group at the sentinel's EOF. Unlike a thread, it needs no GIL."""
    if sys.platform == "linux" and (parent := multiprocessing.parent_process()):
        fcntl.fcntl(parent.sentinel, fcntl.F_SETOWN, -os.getpid())
        fcntl.fcntl(parent.sentinel, fcntl.F_SETSIG, signal.SIGKILL)
        fcntl.fcntl(parent.sentinel, fcntl.F_SETFL, os.O_ASYNC)


def _detach_from_terminal() -> None:
    if sys.platform != "win32":
        os.setsid()  # a new process group, which includes the attempt's subprocesses
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    devnull = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(devnull, descriptor)
    sys.breakpointhook = lambda *_, **__: None


def _log_crashes(log: TextIO) -> None:
    """Write a traceback to `log` on a fatal signal or a call of `os._exit`."""

    def exit_with_traceback(status: int) -> NoReturn:
        print(EXIT_CALLED, file=log)
        faulthandler.dump_traceback(log)
        _original_exit(status)

    faulthandler.enable(log)
    os._exit = exit_with_traceback
