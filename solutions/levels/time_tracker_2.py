"""Time tracker, level 2: rankings.

An interval [start, end) includes `start` and excludes `end`. It may be
empty, or reach into the future: 1 <= start <= end <= 10**9.

    >>> tracker = TimeTracker()
    >>> tracker.add_worker(1, "ann"), tracker.add_worker(2, "bob")
    (True, True)
    >>> tracker.clock_in(10, "bob"), tracker.clock_out(25, "bob")
    (True, 15)
    >>> tracker.rank_workers(30, 20, 99)
    [('bob', 5), ('ann', 0)]

Budget: O(n log n) time per `rank_workers`, after n calls.
"""

from dataclasses import dataclass, field
from typing import NamedTuple


class _Shift(NamedTuple):
    start: int
    end: int


@dataclass
class _Worker:
    clocked_in_at: int | None = None
    time_worked: int = 0
    shifts: list[_Shift] = field(default_factory=list)

    def sum_time(self, start: int, end: int) -> int:
        return sum(max(0, min(end, shift.end) - max(start, shift.start)) for shift in self.shifts)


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
        worker.shifts.append(_Shift(start, timestamp))
        worker.time_worked += timestamp - start
        return timestamp - start

    def get_time_worked(self, timestamp: int, name: str) -> int | None:
        """Return the total duration of the worker's shifts, or None if the
        worker is unknown.
        """
        worker = self._workers.get(name)
        return worker.time_worked if worker else None

    def rank_workers(self, timestamp: int, start: int, end: int) -> list[tuple[str, int]]:
        """Return (name, time worked within [start, end)) for every worker,
        even if that time is 0: most time first, and ties alphabetically.
        """
        times = [(name, worker.sum_time(start, end)) for name, worker in self._workers.items()]
        return sorted(times, key=lambda item: (-item[1], item[0]))
