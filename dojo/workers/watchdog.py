"""A worker's own limits. They stop what the step limit cannot: blocking, unmetered work, memory.

Timeouts are in CPU time, so that a busy or suspended machine changes no verdict.
"""

import faulthandler
import signal
import sys
import threading
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import FrameType
from typing import NoReturn, TextIO

lazy import psutil

from dojo.execution import resource_limits
from dojo.execution.resource_limits import (
    STACK_SIZE,
    TIME_LIMIT,
    build_memory_failure,
    build_timeout_failure,
)
from dojo.results import Failure

if sys.platform != "win32":
    import resource

MEMORY_LIMIT = 2**30  # bytes, in addition to the process's size before the job starts
POLL_SECONDS = 0.1
DUMP_INTERVAL_SECONDS = 1  # on Windows, between the tracebacks of a worker that is stuck in C
_GRACE_SECONDS = 2  # after TIME_LIMIT, before the kernel kills a worker that is stuck in C
_MAX_IDLE_POLLS = 30
# The CPU time that those polls may use themselves. On Windows, each one starts a thread.
_IDLE_CPU_SECONDS = 0.1 if sys.platform == "win32" else 0.015
_BLOCKED = f"blocked, with no CPU progress for {_MAX_IDLE_POLLS * POLL_SECONDS:.0f} seconds"


def supervise(
    target: Callable[[], object], on_overrun: Callable[[FrameType, Failure], NoReturn], log: TextIO
) -> NoReturn:
    """Run `target`, which exits the process, in a thread. Pass its top frame to `on_overrun`.

    While tracemalloc is tracing, the loop calls no Python function: entering one can allocate
    a kilobyte, which would count as the attempt's space.
    """
    max_rss = _get_peak_rss() + MEMORY_LIMIT
    default_stack_size = threading.stack_size(STACK_SIZE)
    thread = threading.Thread(target=target, daemon=True)
    thread.start()
    threading.stack_size(default_stack_size)
    if sys.platform != "win32":
        faulthandler.register(signal.SIGXCPU, log, chain=True)
    idle_polls, last_progress = 0, 0.0
    while True:
        # C code that holds the GIL stops this loop. These timers then expire and log the line.
        if sys.platform == "win32":  # the parent's ProcessMonitor kills the process
            faulthandler.dump_traceback_later(DUMP_INTERVAL_SECONDS, repeat=True, file=log)
        elif not tracemalloc.is_tracing():
            cpu_seconds = int(time.process_time()) + TIME_LIMIT + _GRACE_SECONDS
            _set_soft_limit(resource.RLIMIT_CPU, cpu_seconds)
        time.sleep(POLL_SECONDS)
        now = time.process_time()
        if resource_limits.deadline is None or now - last_progress > _IDLE_CPU_SECONDS:
            idle_polls, last_progress = 0, now
        idle_polls += 1
        if resource_limits.deadline is None:
            continue
        if now > resource_limits.deadline:
            failure = build_timeout_failure()
        elif idle_polls > _MAX_IDLE_POLLS:
            failure = build_timeout_failure(_BLOCKED)
        elif not tracemalloc.is_tracing() and _get_peak_rss() > max_rss:
            failure = build_memory_failure()
        else:
            continue
        on_overrun(sys._current_frames()[thread.ident or 0], failure)


def limit_memory() -> None:
    """Limit the address space on Linux, so that the excessive allocation itself fails."""
    if sys.platform == "linux":
        page_count = int(Path("/proc/self/statm").read_text().split()[0])
        _set_soft_limit(resource.RLIMIT_AS, page_count * resource.getpagesize() + MEMORY_LIMIT)
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    # Unused stack counts against that limit, so clamp what the attempt's threads request.
    set_stack_size = threading.stack_size
    threading.stack_size = lambda size=0, /: set_stack_size(min(size, STACK_SIZE))


def _set_soft_limit(kind: int, limit: int) -> None:
    if sys.platform != "win32":
        with suppress(ValueError):  # the hard limit is lower
            resource.setrlimit(kind, (limit, resource.getrlimit(kind)[1]))


def _get_peak_rss() -> int:
    """Return this process's peak resident set size, in bytes."""
    if sys.platform == "win32":
        return int(psutil.Process().memory_info().peak_wset)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak if sys.platform == "darwin" else peak * 1024
