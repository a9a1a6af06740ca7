"""Job queue, level 2: leases.

From the timestamp at which its lease expires, a running job is "ready"
again, with its original priority and enqueue time. A lease ends when its
job stops running. `reserve` gives no lease. 1 <= duration <= 10**9.

    >>> queue = JobQueue()
    >>> queue.enqueue(1, "email", 0)
    True
    >>> queue.reserve_with_lease(2, 5), queue.renew_lease(6, "email", 4)
    ('email', True)
    >>> queue.get_status(9, "email"), queue.complete(10, "email")
    ('running', False)

Budget: O(log n) time per call, amortized, after n calls.
"""

import heapq
from dataclasses import dataclass


@dataclass
class _Job:
    job_id: str
    priority: int
    enqueued_at: int
    status: str = "ready"
    deadline: int | None = None  # when its lease expires


class JobQueue:
    """Jobs that workers reserve, in order of priority."""

    def __init__(self) -> None:
        """Initialize an empty queue."""
        self._jobs: dict[str, _Job] = {}
        self._ready: list[tuple[int, int, str]] = []  # a heap of (-priority, enqueued_at, id)
        self._timers: list[tuple[int, str]] = []  # a heap of (deadline, id)

    def enqueue(self, timestamp: int, job_id: str, priority: int) -> bool:
        """Add a ready job and return True. If the id was ever enqueued,
        change nothing and return False.
        """
        return self._add(_Job(job_id, priority, timestamp))

    def reserve(self, timestamp: int) -> str | None:
        """Start the ready job with the greatest priority, and among those
        the earliest enqueued. Return its id, or None if no job is ready.
        """
        self._advance(timestamp)
        if not self._ready:
            return None
        job = self._jobs[heapq.heappop(self._ready)[-1]]
        job.status = "running"
        return job.job_id

    def complete(self, timestamp: int, job_id: str) -> bool:
        """If the job is running, make it done. Return whether it was."""
        if self.get_status(timestamp, job_id) != "running":
            return False
        job = self._jobs[job_id]
        job.status, job.deadline = "done", None
        return True

    def get_status(self, timestamp: int, job_id: str) -> str | None:
        """Return the job's status, or None if it was never enqueued."""
        self._advance(timestamp)
        job = self._jobs.get(job_id)
        return job.status if job else None

    def reserve_with_lease(self, timestamp: int, duration: int) -> str | None:
        """Like `reserve`, with a lease that expires at `timestamp + duration`."""
        job_id = self.reserve(timestamp)
        if job_id is not None:
            self._set_timer(self._jobs[job_id], timestamp + duration)
        return job_id

    def renew_lease(self, timestamp: int, job_id: str, duration: int) -> bool:
        """If the job is running, replace its lease, if any, with one that
        expires at `timestamp + duration`. Return whether it was running.
        """
        if self.get_status(timestamp, job_id) != "running":
            return False
        self._set_timer(self._jobs[job_id], timestamp + duration)
        return True

    def _add(self, job: _Job) -> bool:
        if job.job_id in self._jobs:
            return False
        self._jobs[job.job_id] = job
        self._make_ready(job)
        return True

    def _make_ready(self, job: _Job) -> None:
        job.status, job.deadline = "ready", None
        heapq.heappush(self._ready, (-job.priority, job.enqueued_at, job.job_id))

    def _set_timer(self, job: _Job, deadline: int) -> None:
        job.deadline = deadline
        heapq.heappush(self._timers, (deadline, job.job_id))

    def _advance(self, timestamp: int) -> None:
        while self._timers and self._timers[0][0] <= timestamp:
            deadline, job_id = heapq.heappop(self._timers)
            job = self._jobs[job_id]
            if job.deadline == deadline:  # otherwise the timer is stale
                self._make_ready(job)
