"""Job queue, level 3: retries and dead letters.

A running job fails when `fail` is called, or at the timestamp at which its
lease expires. A job from `enqueue` is then "ready" at once, however often
it fails. A job from `enqueue_with_retries` that fails for the k-th time, at
time t, is "dead" if k == max_attempts. Otherwise it is "delayed", and
"ready" from time t + backoff * 2**(k - 1). A job always keeps its priority
and enqueue time. 1 <= max_attempts <= 20, and 0 <= backoff <= 10**9.

    >>> queue = JobQueue()
    >>> queue.enqueue_with_retries(1, "email", 0, 2, 10)
    True
    >>> queue.reserve_with_lease(2, 3), queue.get_status(14, "email")
    ('email', 'delayed')
    >>> queue.reserve(15), queue.fail(16, "email")
    ('email', True)
    >>> queue.list_dead_letters(17)
    ['email']

Budget: O(log n) time per call, amortized, other than `list_dead_letters`.
"""

import heapq
from dataclasses import dataclass


@dataclass
class _Job:
    job_id: str
    priority: int
    enqueued_at: int
    max_attempts: int | None = None
    backoff: int = 0
    failure_count: int = 0
    status: str = "ready"
    deadline: int | None = None  # when its lease expires, or its delay ends


class JobQueue:
    """Jobs that workers reserve, in order of priority."""

    def __init__(self) -> None:
        """Initialize an empty queue."""
        self._jobs: dict[str, _Job] = {}
        self._ready: list[tuple[int, int, str]] = []  # a heap of (-priority, enqueued_at, id)
        self._timers: list[tuple[int, str]] = []  # a heap of (deadline, id)
        self._death_times: dict[str, int] = {}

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

    def enqueue_with_retries(
        self, timestamp: int, job_id: str, priority: int, max_attempts: int, backoff: int
    ) -> bool:
        """Like `enqueue`, with a retry policy."""
        return self._add(_Job(job_id, priority, timestamp, max_attempts, backoff))

    def fail(self, timestamp: int, job_id: str) -> bool:
        """If the job is running, make it fail. Return whether it was."""
        if self.get_status(timestamp, job_id) != "running":
            return False
        self._record_failure(self._jobs[job_id], timestamp)
        return True

    def list_dead_letters(self, timestamp: int) -> list[str]:
        """Return the dead jobs' ids, by time of last failure and then by id."""
        self._advance(timestamp)
        return sorted(self._death_times, key=lambda job_id: (self._death_times[job_id], job_id))

    def redrive(self, timestamp: int, job_id: str) -> bool:
        """If the job is dead, make it ready and reset its count of failures
        to 0. Return whether it was dead.
        """
        if self.get_status(timestamp, job_id) != "dead":
            return False
        del self._death_times[job_id]
        job = self._jobs[job_id]
        job.failure_count = 0
        self._make_ready(job)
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
            if job.deadline != deadline:  # a stale timer
                continue
            if job.status == "running":
                self._record_failure(job, deadline)
            else:
                self._make_ready(job)

    def _record_failure(self, job: _Job, failed_at: int) -> None:
        job.failure_count += 1
        if job.max_attempts is None:
            self._make_ready(job)
        elif job.failure_count == job.max_attempts:
            job.status, job.deadline = "dead", None
            self._death_times[job.job_id] = failed_at
        else:
            job.status = "delayed"
            self._set_timer(job, failed_at + job.backoff * 2 ** (job.failure_count - 1))
