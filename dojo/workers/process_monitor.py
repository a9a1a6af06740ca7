"""Enforce a worker's limits from the parent, since C code can block the worker's watchdog."""

import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

lazy import psutil

from dojo.execution.resource_limits import TIME_LIMIT, build_memory_failure, build_timeout_failure
from dojo.results import Failure
from dojo.workers.watchdog import DUMP_INTERVAL_SECONDS, MEMORY_LIMIT, POLL_SECONDS

_START_DELAY_SECONDS = 1.0  # most jobs finish sooner, and never load psutil
_MAX_STUCK_POLLS = 4 * TIME_LIMIT / POLL_SECONDS  # for blocking C code; excludes suspended time
_MAX_RSS = 2 * MEMORY_LIMIT  # so that the watchdog, which can report the call, triggers first


class ProcessMonitor:
    """A context manager that kills the process at a limit, and stores the reason in `overrun`."""

    def __init__(self, pid: int, log_path: Path) -> None:
        self.overrun: Failure | None = None
        self._pid = pid
        self._log_path = log_path
        self._stopped = threading.Event()

    def __enter__(self) -> None:
        threading.Thread(target=self._poll_process, daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self._stopped.set()

    def _poll_process(self) -> None:
        if self._stopped.wait(_START_DELAY_SECONDS):
            return
        with suppress(psutil.Error, OSError):  # the process has exited
            process = psutil.Process(self._pid)
            deadline, stuck_polls = _get_cpu_time(process) + TIME_LIMIT, 0
            while not (self.overrun or self._stopped.wait(POLL_SECONDS)):
                stuck_polls += 1
                if not self._is_stuck():
                    deadline, stuck_polls = _get_cpu_time(process) + TIME_LIMIT, 0
                elif _get_cpu_time(process) > deadline or stuck_polls > _MAX_STUCK_POLLS:
                    self._kill_process(process, build_timeout_failure())
                if process.memory_info().rss > _MAX_RSS:
                    self._kill_process(process, build_memory_failure())

    def _is_stuck(self) -> bool:
        """On Windows, a stuck worker keeps logging tracebacks. Elsewhere, RLIMIT_CPU kills it."""
        return time.time() - self._log_path.stat().st_mtime < 3 * DUMP_INTERVAL_SECONDS

    def _kill_process(self, process: psutil.Process, overrun: Failure) -> None:
        self.overrun = overrun
        if sys.platform == "win32":
            self._stopped.wait(0 if self._is_stuck() else DUMP_INTERVAL_SECONDS)  # for a traceback
            process.kill()
        else:
            process.send_signal(signal.SIGXCPU)  # it logs a traceback and dies


def _get_cpu_time(process: psutil.Process) -> float:
    return float(sum(process.cpu_times()[:2]))
