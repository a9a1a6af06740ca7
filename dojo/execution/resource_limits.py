"""The CPU timeout and the stack size of an attempt, and the failures for exceeding a limit."""

import threading
import time
from collections.abc import Callable
from typing import Any
lazy import ctypes
lazy from concurrent.futures import Future, wait

from dojo.results import Cause, Failure

TIME_LIMIT = 8  # seconds of CPU time for one test
STACK_SIZE = 255 * 2**20  # bytes, for deep recursion through C code; the maximum on Windows
_INTERRUPT_TIMEOUT = 1  # seconds; a thread that is blocked in C code cannot be interrupted

# In `time.process_time()`. The watchdog reads it directly, since a call would allocate memory.
deadline: float | None = None


def restart_timeout(seconds: float = TIME_LIMIT) -> None:
    """Set `deadline`. It has no effect in a process without a watchdog."""
    global deadline
    deadline = time.process_time() + seconds


def extend_timeout() -> None:
    """Restart the timeout if it is running. A worker that is waiting for its job has none."""
    if deadline is not None:
        restart_timeout()


def build_timeout_failure(reason: str = "stopped at the time limit") -> Failure:
    headline = f"never finishes: {reason}"
    return Failure("time", headline, by_the_clock=True, cause=Cause.NONTERMINATION)


def build_memory_failure() -> Failure:
    return Failure("space", "runs out of memory")


def call_with_large_stack[T](function: Callable[..., T], /, *args: Any, **kwargs: Any) -> T:
    """Call `function` on a stack of `STACK_SIZE` bytes. The main thread's cannot be resized."""
    if threading.current_thread() is not threading.main_thread():
        return function(*args, **kwargs)  # a worker's grading thread already has that size
    future: Future[T] = Future()

    def run_function() -> None:
        try:
            future.set_result(function(*args, **kwargs))
        except BaseException as error:
            future.set_exception(error)

    thread = threading.Thread(target=run_function, daemon=True)
    previous_size = threading.stack_size(STACK_SIZE)
    thread.start()
    threading.stack_size(previous_size)
    try:
        thread.join()
    except BaseException as interrupt:
        # Ctrl-C and pytest-timeout raise from signal handlers, which run only in the main thread.
        thread_id, error_type = ctypes.c_ulong(thread.ident or 0), ctypes.py_object(type(interrupt))
        ctypes.pythonapi.PyThreadState_SetAsyncExc(thread_id, error_type)
        if not wait([future], _INTERRUPT_TIMEOUT).done:
            raise
    return future.result()
