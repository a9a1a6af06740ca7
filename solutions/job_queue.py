"""Job queue, level 4: dependencies.

A job is "blocked", instead of "ready", while any of its prerequisites is
not "done", even if that one is "dead". It keeps its priority and enqueue
time.

    >>> queue = JobQueue()
    >>> queue.enqueue(1, "ship", 9), queue.enqueue(2, "build", 0)
    (True, True)
    >>> queue.add_dependency(3, "ship", "build")
    True
    >>> queue.add_dependency(4, "build", "ship"), queue.get_status(5, "ship")
    (False, 'blocked')
    >>> queue.reserve(6), queue.complete(7, "build"), queue.reserve(8)
    ('build', True, 'ship')

Budget: O(log n) time per call, amortized, after n calls; but O(n) time per
`add_dependency`, and no limit on `list_dead_letters`.
"""

import heapq
from dataclasses import dataclass, field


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
    has_started: bool = False
    blockers: set[str] = field(default_factory=set)  # the prerequisites that are not done
    dependents: set[str] = field(default_factory=set)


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
        while self._ready:
            job = self._jobs[heapq.heappop(self._ready)[-1]]
            if job.status == "ready":  # otherwise the entry is stale
                job.status, job.has_started = "running", True
                return job.job_id
        return None

    def complete(self, timestamp: int, job_id: str) -> bool:
        """If the job is running, make it done. Return whether it was."""
        if self.get_status(timestamp, job_id) != "running":
            return False
        job = self._jobs[job_id]
        job.status, job.deadline = "done", None
        for dependent_id in job.dependents:
            dependent = self._jobs[dependent_id]
            dependent.blockers.remove(job_id)
            if not dependent.blockers:
                self._make_ready(dependent)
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

    def add_dependency(self, timestamp: int, job_id: str, prerequisite_id: str) -> bool:
        """Give the job a prerequisite, which may be done or be one already,
        and return True. Change nothing and return False if either id was
        never enqueued, if the job has ever been reserved, or if it would
        depend on itself, directly or indirectly.
        """
        job, prerequisite = self._jobs.get(job_id), self._jobs.get(prerequisite_id)
        if job is None or prerequisite is None or job.has_started:
            return False
        if job_id in self._collect_upstream(prerequisite_id):
            return False
        if prerequisite.status != "done":
            job.status = "blocked"
            job.blockers.add(prerequisite_id)
            prerequisite.dependents.add(job_id)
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

    def _collect_upstream(self, job_id: str) -> set[str]:
        visited, stack = {job_id}, [job_id]
        while stack:
            unvisited = self._jobs[stack.pop()].blockers - visited
            visited |= unvisited
            stack.extend(unvisited)
        return visited
