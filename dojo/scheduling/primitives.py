"""The few primitives on which the standard library builds its synchronization."""

from collections.abc import Callable
from math import inf

from dojo.scheduling.scheduler import Aborted, Resource, get_scheduler


class Lock(Resource):
    """Replaces `threading.Lock`."""

    def __init__(self) -> None:
        self.history_hash = 0
        self._scheduler = get_scheduler()
        self._is_locked = False
        self._is_polled = False  # if so, other threads can tell when it is released
        self._released_epochs = 0

    def acquire(self, blocking: bool = True, timeout: float = -1) -> bool:
        if timeout != -1 and (timeout < 0 or not blocking):
            raise ValueError("timeout must be non-negative, and needs a blocking call")
        self._wait_until_free((inf if timeout == -1 else timeout) if blocking else 0)
        thread = self._scheduler.current
        self.history_hash = thread.history_hash = hash((thread.history_hash, self.history_hash))
        if self._is_locked:
            thread.is_yielding = True  # a retry loop must let the holder run
            return False
        self._is_locked = True
        thread.known_epochs |= self._released_epochs
        return True

    __enter__ = acquire

    def release(self) -> None:
        if not self._is_locked:
            raise RuntimeError("release unlocked lock")
        if self._is_polled:
            self._scheduler.wait(self)
        thread = self._scheduler.current
        self._is_locked = False
        self._released_epochs = thread.known_epochs
        self.history_hash = thread.history_hash
        self._scheduler.start_epoch()

    def __exit__(self, *_: object) -> None:
        self.release()

    def locked(self) -> bool:
        self._wait_until_free(0)
        return self._is_locked

    def __repr__(self) -> str:
        return "<lock>"

    def _is_owned(self) -> bool:  # for `threading.Condition`
        return self._is_locked

    def _is_free(self) -> bool:
        return not self._is_locked

    def _wait_until_free(self, timeout: float) -> None:
        thread = self._scheduler.current
        self._is_polled |= not timeout
        if thread.is_preemptible or self._is_locked:
            thread.is_preemptible = False
            self._scheduler.wait(self, self._is_free, timeout)


class Signal(Lock):
    """A lock that one thread waits on and another releases, as in `Condition.wait`."""

    def _wait_until_free(self, timeout: float) -> None:
        if self._is_locked and timeout:
            self._scheduler.wait(None, self._is_free, timeout)
            self._scheduler.current.is_preemptible = True


class ThreadHandle:
    """Replaces `_thread._ThreadHandle`."""

    def __init__(self) -> None:
        self._running = Signal()
        self._running.acquire()

    def run(self, function: Callable[[], object]) -> None:
        try:
            function()
        finally:
            self._running.release()

    def is_done(self) -> bool:
        return not self._running.locked()

    def join(self, timeout: float | None = None) -> None:
        if self._running.acquire(timeout=-1 if timeout is None else timeout):
            self._running.release()


def start_thread(function: Callable[[], object], handle: ThreadHandle, daemon: bool) -> None:
    """Replaces `_thread.start_joinable_thread`."""
    scheduler = get_scheduler()
    if scheduler.is_closed:
        raise Aborted
    scheduler.spawn(lambda: handle.run(function), scheduler.create_name("worker"))
    scheduler.wait(None)
