"""Choose the jobs that pay the most.

Budget: O(n log n) time.
"""

from bisect import bisect_right


def job_scheduling(start_time: list[int], end_time: list[int], profit: list[int]) -> int:
    """Return the greatest total profit of jobs that do not overlap.

    Job i runs from start_time[i] to the later end_time[i], and pays
    profit[i]. One job may start just as another ends. There are 1 to 50,000
    jobs, in no order. Times are from 1 to 10⁹, and profits from 1 to 10,000.

    >>> job_scheduling([4, 1, 2], [6, 4, 5], [30, 25, 50])
    55
    """
    jobs = sorted(zip(end_time, start_time, profit))
    ends = [end for end, _, _ in jobs]
    best = [0]  # best[k] is the most that the first k jobs can pay
    for _, start, pay in jobs:
        finished = bisect_right(ends, start)  # how many jobs end in time for this one
        best.append(max(best[-1], best[finished] + pay))
    return best[-1]
