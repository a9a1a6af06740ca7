"""Time tracker, level 3: pay.

A worker earns their rate for each unit of time in a shift. The rate is 1
until it is set. A whole shift is paid at the rate in effect at its clock-in.

    >>> tracker = TimeTracker()
    >>> tracker.add_worker(1, "ann"), tracker.clock_in(10, "ann")
    (True, True)
    >>> tracker.set_rate(15, "ann", 3), tracker.clock_out(20, "ann")
    (True, 10)
    >>> tracker.clock_in(30, "ann"), tracker.clock_out(40, "ann")
    (True, 10)
    >>> tracker.get_pay(50, "ann", 12, 35)
    23

Budget: O(log n) time per `get_pay`, after n calls.
"""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import NamedTuple


class _Shift(NamedTuple):
    start: int
    end: int
    rate: int
    earlier_pay: int  # a prefix sum: the pay for all earlier shifts


@dataclass
class _Worker:
    clocked_in_at: int | None = None
    time_worked: int = 0
    shifts: list[_Shift] = field(default_factory=list)
    shift_rate: int = 1
    next_rate: int = 1

    def sum_time(self, start: int, end: int) -> int:
        return sum(max(0, min(end, shift.end) - max(start, shift.start)) for shift in self.shifts)

    def sum_pay(self, start: int, end: int) -> int:
        return self.sum_pay_before(end) - self.sum_pay_before(start)

    def sum_pay_before(self, time: int) -> int:
        index = bisect_right(self.shifts, time, key=lambda shift: shift.start)
        if index == 0:
            return 0
        shift = self.shifts[index - 1]
        return shift.earlier_pay + shift.rate * (min(time, shift.end) - shift.start)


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
        worker.shift_rate = worker.next_rate
        return True

    def clock_out(self, timestamp: int, name: str) -> int | None:
        """End the shift, and return its duration. Return None if the worker
        is unknown or not clocked in.
        """
        worker = self._workers.get(name)
        if worker is None or worker.clocked_in_at is None:
            return None
        start, worker.clocked_in_at = worker.clocked_in_at, None
        last = worker.shifts[-1] if worker.shifts else None
        earlier_pay = last.earlier_pay + last.rate * (last.end - last.start) if last else 0
        worker.shifts.append(_Shift(start, timestamp, worker.shift_rate, earlier_pay))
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

    def set_rate(self, timestamp: int, name: str, rate: int) -> bool:
        """Set the rate of the worker's future shifts, replacing any earlier
        one. Return False if the worker is unknown. 0 <= rate <= 10**6.
        """
        if name not in self._workers:
            return False
        self._workers[name].next_rate = rate
        return True

    def get_pay(self, timestamp: int, name: str, start: int, end: int) -> int | None:
        """Return the pay for the time worked within [start, end), or None if
        the worker is unknown.
        """
        worker = self._workers.get(name)
        return worker.sum_pay(start, end) if worker else None
