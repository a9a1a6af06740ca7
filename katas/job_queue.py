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


class JobQueue:
    """Jobs that workers reserve, in order of priority."""

    def __init__(self) -> None:
        """Initialize an empty queue."""
        raise NotImplementedError

    def enqueue(self, timestamp: int, job_id: str, priority: int) -> bool:
        """Add a ready job and return True. If the id was ever enqueued,
        change nothing and return False.
        """
        raise NotImplementedError

    def reserve(self, timestamp: int) -> str | None:
        """Start the ready job with the greatest priority, and among those
        the earliest enqueued. Return its id, or None if no job is ready.
        """
        raise NotImplementedError

    def complete(self, timestamp: int, job_id: str) -> bool:
        """If the job is running, make it done. Return whether it was."""
        raise NotImplementedError

    def get_status(self, timestamp: int, job_id: str) -> str | None:
        """Return the job's status, or None if it was never enqueued."""
        raise NotImplementedError
