"""The parent's handle on one worker process."""

import multiprocessing
import os
import signal
import sys
import traceback
from contextlib import ExitStack, suppress
from dataclasses import replace
from importlib import import_module
from multiprocessing.connection import Connection, wait
from pathlib import Path

from dojo.content.catalog import Kata, get_content_root
from dojo.errors import DojoError, SetupError, UsageError
from dojo.results import Verdict
from dojo.workers import crash_log, windows
from dojo.workers.forkserver import get_context, start_process
from dojo.workers.process_monitor import ProcessMonitor
from dojo.workers.protocol import EarlyVerdict, Job, JobAborted, Message, Raised, Returned
lazy from dojo.workers.child import serve

type WaitHandle = Connection | int


class Worker[Result]:
    """A process that collects the drill of `kata`, if there is one, and then runs one job."""

    def __init__(self, kata: Kata | None, *, with_torch: bool = False) -> None:
        if not __debug__:
            raise UsageError("The drills need `assert`: unset PYTHONOPTIMIZE, and run without -O.")
        if kata and not kata.drill_path.exists():
            raise DojoError(f"{kata.name} has no drill. Write {kata.drill_path}.")
        self.kata = kata
        self.with_torch = with_torch
        self._early_verdict: Verdict | None = None
        with ExitStack() as self._cleanup:
            self._log_path = self._cleanup.enter_context(crash_log.create_log())
            self._start_process()
            self._cleanup = self._cleanup.pop_all()

    @property
    def handles(self) -> list[WaitHandle]:
        """For `multiprocessing.connection.wait`: once one is ready, receiving does not block."""
        return [self._connection, self._process.sentinel]

    def submit(self, job: Job[Result]) -> None:
        self._source = job.source
        self._cleanup.enter_context(self._monitor)
        with suppress(OSError):  # the process has died, which `_receive_message` reports
            self._connection.send(job)

    def wait_for_result(self) -> Result:
        while True:
            wait(self.handles)
            if isinstance(message := self._receive_message(), Returned):
                return message.result

    def receive_verdict(self: Worker[Verdict]) -> Verdict:
        """Return the next verdict. If the job is aborted, an early verdict becomes final."""
        assert self.kata is not None
        try:
            message = self._receive_message()
        except JobAborted as aborted:
            verdict = self._early_verdict or aborted.build_verdict(self.kata)
            return replace(verdict, is_final=True)
        if isinstance(message, Returned):
            return message.result
        self._early_verdict = message.verdict
        return message.verdict

    def close(self) -> None:
        self._cleanup.close()

    def _receive_message(self) -> EarlyVerdict | Returned[Result]:
        message: Message[Result] | None = None
        with suppress(EOFError, OSError):
            if self._connection.poll():
                message = self._connection.recv()
        if isinstance(message, Raised):
            raise message.error
        if message:
            return message
        self._process.join(1)
        status, overrun = self._process.exitcode, self._monitor.overrun
        remedy = crash_log.REINSTALL
        if self.kata and self.kata.root != get_content_root():
            remedy = f"Check {self.kata.drill_path}, and the solution that it imports."
        failure = crash_log.diagnose_crash(self._log_path, self._source, status, overrun, remedy)
        raise JobAborted(failure)

    def _start_process(self) -> None:
        self._connection, child_connection = multiprocessing.Pipe()
        self._cleanup.callback(self._connection.close)
        try:
            self._process = get_context().Process(  # type: ignore[attr-defined]
                target=_run_child,
                args=(self.kata, self.with_torch, child_connection, self._log_path),
            )
            with windows.ignore_ctrl_c():
                start_process(self._process, with_torch=self.with_torch)
        except (OSError, EOFError) as error:
            raise SetupError(f"No process could be started: {error}", crash_log.REINSTALL) from None
        finally:
            child_connection.close()
        self._cleanup.callback(self._kill_process)
        self._cleanup.enter_context(windows.kill_on_exit(self._process.sentinel))
        self._monitor = ProcessMonitor(self._process.pid, self._log_path)

    def _kill_process(self) -> None:
        if sys.platform != "win32":
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.join()
        self._process.close()


def _run_child(kata: Kata | None, with_torch: bool, connection: Connection, log_path: Path) -> None:
    with log_path.open("a", buffering=1, encoding="utf-8", errors="replace") as log:
        try:
            if with_torch:  # before the job's limits on time and memory apply
                import_module("dojo.checks.gradients")
            serve(kata, connection, log)
        except Exception:  # the lazy import failed, as it does with a broken library
            traceback.print_exc(file=log)
