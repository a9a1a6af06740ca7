from dataclasses import dataclass, field
from math import inf


@dataclass
class _Job:
    priority: int
    max_attempts: float
    backoff: int
    failure_times: list[float] = field(default_factory=list)
    lease_end: float | None = None  # None unless it is running
    is_done: bool = False
    has_started: bool = False
    prerequisites: list[str] = field(default_factory=list)


class ScanningJobQueue:
    """Derive each status from the job's history, and scan all jobs to reserve one."""

    def __init__(self) -> None:
        self._jobs: dict[str, _Job] = {}

    def enqueue(self, timestamp: int, job_id: str, priority: int) -> bool:
        return self.enqueue_with_retries(timestamp, job_id, priority, inf, 0)

    def enqueue_with_retries(
        self, timestamp: int, job_id: str, priority: int, max_attempts: float, backoff: int
    ) -> bool:
        job = _Job(priority, max_attempts, backoff)
        return self._jobs.setdefault(job_id, job) is job

    def get_status(self, timestamp: int, job_id: str) -> str | None:
        job = self._jobs.get(job_id)
        if job is None:
            return None
        if job.is_done:
            return "done"
        if job.lease_end is not None:
            if timestamp < job.lease_end:
                return "running"
            job.failure_times.append(job.lease_end)
            job.lease_end = None
        k = len(job.failure_times)
        if k == job.max_attempts:
            return "dead"
        if k and timestamp < job.failure_times[-1] + job.backoff * 2 ** (k - 1):
            return "delayed"
        return "ready" if all(self._jobs[i].is_done for i in job.prerequisites) else "blocked"

    def reserve(self, timestamp: int) -> str | None:
        return self.reserve_with_lease(timestamp, inf)

    def reserve_with_lease(self, timestamp: int, duration: float) -> str | None:
        ready = [i for i in self._jobs if self.get_status(timestamp, i) == "ready"]
        if not ready:
            return None
        job_id = max(ready, key=lambda i: self._jobs[i].priority)  # the first, in a tie
        self._jobs[job_id].lease_end = timestamp + duration
        self._jobs[job_id].has_started = True
        return job_id

    def renew_lease(self, timestamp: int, job_id: str, duration: int) -> bool:
        if is_running := self.get_status(timestamp, job_id) == "running":
            self._jobs[job_id].lease_end = timestamp + duration
        return is_running

    def complete(self, timestamp: int, job_id: str) -> bool:
        if is_running := self.get_status(timestamp, job_id) == "running":
            self._jobs[job_id].is_done = True
        return is_running

    def fail(self, timestamp: int, job_id: str) -> bool:
        return self.renew_lease(timestamp, job_id, 0)

    def list_dead_letters(self, timestamp: int) -> list[str]:
        dead = [i for i in self._jobs if self.get_status(timestamp, i) == "dead"]
        return sorted(dead, key=lambda i: (self._jobs[i].failure_times[-1], i))

    def redrive(self, timestamp: int, job_id: str) -> bool:
        if is_dead := self.get_status(timestamp, job_id) == "dead":
            self._jobs[job_id].failure_times.clear()
        return is_dead

    def add_dependency(self, timestamp: int, job_id: str, prerequisite_id: str) -> bool:
        if not {job_id, prerequisite_id} <= self._jobs.keys() or self._jobs[job_id].has_started:
            return False
        upstream = [prerequisite_id]
        for other_id in upstream:
            upstream += set(self._jobs[other_id].prerequisites).difference(upstream)
        if job_id in upstream:
            return False
        self._jobs[job_id].prerequisites.append(prerequisite_id)
        return True
