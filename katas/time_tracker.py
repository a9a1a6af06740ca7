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


class TimeTracker:
    """Workers by name, and the time that they work."""

    def __init__(self) -> None:
        """Initialize a tracker with no workers."""
        raise NotImplementedError

    def add_worker(self, timestamp: int, name: str) -> bool:
        """Add a worker, who is clocked out. Return False if `name` exists."""
        raise NotImplementedError

    def clock_in(self, timestamp: int, name: str) -> bool:
        """Start a shift. Return False if the worker is unknown or is
        already clocked in.
        """
        raise NotImplementedError

    def clock_out(self, timestamp: int, name: str) -> int | None:
        """End the shift, and return its duration. Return None if the worker
        is unknown or not clocked in.
        """
        raise NotImplementedError

    def get_time_worked(self, timestamp: int, name: str) -> int | None:
        """Return the total duration of the worker's shifts, or None if the
        worker is unknown.
        """
        raise NotImplementedError
