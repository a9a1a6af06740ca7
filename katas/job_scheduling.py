"""Maximum profit in job scheduling.

Budget: O(n log n) time.
"""


def job_scheduling(start_time: list[int], end_time: list[int], profit: list[int]) -> int:
    """Return the maximum total profit of a set of non-overlapping jobs.

    Job i runs from start_time[i] to end_time[i] and earns profit[i]. A job
    may start exactly when another ends. The jobs are not sorted.

    Constraints:
    - the three lists have the same length n, with 1 <= n <= 50,000
    - 1 <= start_time[i] < end_time[i] <= 10⁹
    - 1 <= profit[i] <= 10,000

    >>> job_scheduling([4, 1, 2], [6, 4, 5], [30, 25, 50])
    55
    """
    raise NotImplementedError
