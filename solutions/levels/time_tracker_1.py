"""Time tracker, level 1: shifts.

A shift covers the half-open interval [clock-in, clock-out). At every level,
a shift counts only once it has ended. A call that fails changes nothing.

Constraints, at every level:
- 1 <= timestamp <= 10**9, strictly increasing from call to call.
- Worker names have 1 to 20 lowercase letters.
- There are at most 100,000 calls.

    >>> tracker = TimeTracker()
    >>> tracker.add_worker(1, "ann"), tracker.clock_in(10, "ann")
    (True, True)
    >>> tracker.clock_out(25, "ann"), tracker.clock_in(30, "ann")
    (15, True)
    >>> tracker.get_time_worked(40, "ann")
    15

Budget: O(1) time per call, amortized.
"""

from dataclasses import dataclass


@dataclass
class _Worker:
    clocked_in_at: int | None = None
    time_worked: int = 0


class TimeTracker:
    """Workers by name, and the time that they work."""

    def __init__(self) -> None:
        """Initialize a tracker with no workers."""
        self._workers: dict[str, _Worker] = {}

    def add_worker(self, timestamp: int, name: str) -> bool:
        """Add a worker, who is clocked out. Return False if `name` exists."""
        if name in self._workers:
            return False
        self._workers[name] = _Worker()
        return True

    def clock_in(self, timestamp: int, name: str) -> bool:
        """Start a shift. Return False if the worker is unknown or is
        already clocked in.
        """
        worker = self._workers.get(name)
        if worker is None or worker.clocked_in_at is not None:
            return False
        worker.clocked_in_at = timestamp
        return True

    def clock_out(self, timestamp: int, name: str) -> int | None:
        """End the shift, and return its duration. Return None if the worker
        is unknown or not clocked in.
        """
        worker = self._workers.get(name)
        if worker is None or worker.clocked_in_at is None:
            return None
        start, worker.clocked_in_at = worker.clocked_in_at, None
        worker.time_worked += timestamp - start
        return timestamp - start

    def get_time_worked(self, timestamp: int, name: str) -> int | None:
        """Return the total duration of the worker's shifts, or None if the
        worker is unknown.
        """
        worker = self._workers.get(name)
        return worker.time_worked if worker else None
