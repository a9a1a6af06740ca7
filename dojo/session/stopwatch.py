"""A clock that can be paused, and that stores its time so that an attempt can resume."""

import sys
import time
from abc import ABC, abstractmethod
lazy import ctypes

_SAVE_INTERVAL_SECONDS = 1  # the most that the clock loses if the process is killed


def _read_awake_clock() -> float:
    """Return monotonic seconds without system sleep, which `time.monotonic` counts on Windows."""
    if sys.platform == "win32":
        ticks = ctypes.c_ulonglong()
        ctypes.windll.kernel32.QueryUnbiasedInterruptTime(ctypes.byref(ticks))
        return ticks.value / 10_000_000
    return time.monotonic()


class Stopwatch(ABC):
    def __init__(self, seconds: float) -> None:
        self._accumulated_seconds = self._saved_seconds = seconds
        self._running_since: float | None = None

    @property
    def is_running(self) -> bool:
        return self._running_since is not None

    @property
    def seconds(self) -> float:
        since = self._running_since
        return self._accumulated_seconds + (0 if since is None else _read_awake_clock() - since)

    def resume(self) -> None:
        self._accumulated_seconds, self._running_since = self.seconds, _read_awake_clock()

    def pause(self) -> None:
        if self.is_running:
            self._accumulated_seconds, self._running_since = self.seconds, None
            self._store_seconds()

    def tick(self) -> None:
        if self.seconds - self._saved_seconds >= _SAVE_INTERVAL_SECONDS:
            self._store_seconds()

    def add_seconds(self, seconds: float) -> None:
        """Adjust a paused clock by `seconds`, which may be negative."""
        self._accumulated_seconds += seconds
        self._store_seconds()

    @abstractmethod
    def save_clock(self) -> None:
        """Store `seconds`."""

    def _store_seconds(self) -> None:
        self._saved_seconds = self.seconds
        self.save_clock()
