def brute_force(start_time: list[int], end_time: list[int], profit: list[int]) -> int:
    """Sort by start time; recurse on skipping each job and, if compatible, taking it."""
    jobs = sorted(zip(start_time, end_time, profit))

    def max_profit(i: int, prev_end: int) -> int:
        if i == len(jobs):
            return 0
        start, end, job_profit = jobs[i]
        skip = max_profit(i + 1, prev_end)
        return max(skip, job_profit + max_profit(i + 1, end)) if start >= prev_end else skip

    return max_profit(0, 0)


def quadratic_dp(start_time: list[int], end_time: list[int], profit: list[int]) -> int:
    """Sort by end time; extend the best compatible schedule, found by a linear scan."""
    dp = [(0, 0)]  # the (end time, profit) of the best schedule that ends with each job
    for end, start, job_profit in sorted(zip(end_time, start_time, profit)):
        prev_profit = max(total for prev_end, total in dp if prev_end <= start)
        dp.append((end, prev_profit + job_profit))
    return max(total for _, total in dp)
