"""Job queue, level 1: enqueue, reserve and complete.

A job's status is "ready", then "running", then "done".

Constraints, at every level:
- 1 <= timestamp <= 10**9, strictly increasing from call to call.
- A job id has 1 to 20 lowercase letters. -1000 <= priority <= 1000.
- There are at most 100,000 calls.

    >>> queue = JobQueue()
    >>> queue.enqueue(1, "email", 0), queue.enqueue(2, "bill", 5)
    (True, True)
    >>> queue.reserve(3)
    'bill'
    >>> queue.complete(4, "bill"), queue.complete(5, "email")
    (True, False)
    >>> queue.get_status(6, "bill"), queue.get_status(7, "email")
    ('done', 'ready')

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


class JobQueue:
    """Jobs that workers reserve, in order of priority."""

    def __init__(self) -> None:
        """Initialize an empty queue."""
        self._jobs: dict[str, _Job] = {}
        self._ready: list[tuple[int, int, str]] = []  # a heap of (-priority, enqueued_at, id)

    def enqueue(self, timestamp: int, job_id: str, priority: int) -> bool:
        """Add a ready job and return True. If the id was ever enqueued,
        change nothing and return False.
        """
        return self._add(_Job(job_id, priority, timestamp))

    def reserve(self, timestamp: int) -> str | None:
        """Start the ready job with the greatest priority, and among those
        the earliest enqueued. Return its id, or None if no job is ready.
        """
        if not self._ready:
            return None
        job = self._jobs[heapq.heappop(self._ready)[-1]]
        job.status = "running"
        return job.job_id

    def complete(self, timestamp: int, job_id: str) -> bool:
        """If the job is running, make it done. Return whether it was."""
        if self.get_status(timestamp, job_id) != "running":
            return False
        self._jobs[job_id].status = "done"
        return True

    def get_status(self, timestamp: int, job_id: str) -> str | None:
        """Return the job's status, or None if it was never enqueued."""
        job = self._jobs.get(job_id)
        return job.status if job else None

    def _add(self, job: _Job) -> bool:
        if job.job_id in self._jobs:
            return False
        self._jobs[job.job_id] = job
        heapq.heappush(self._ready, (-job.priority, job.enqueued_at, job.job_id))
        return True
