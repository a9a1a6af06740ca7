from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from solutions.approaches.job_scheduling import quadratic_dp


def make_case(jobs):
    """Return the three argument lists, given a (start, length, profit) for each job."""
    starts, lengths, profits = map(list, zip(*jobs))
    return starts, [start + length for start, length in zip(starts, lengths)], profits


def make_staggered_jobs(n, gap, length):
    rng = Random(n)
    return make_case((1 + i * gap, length, rng.randint(1, 99)) for i in rng.sample(range(n), n))


def back_to_back(n):
    """Long back-to-back jobs, shuffled."""
    return make_staggered_jobs(n, gap=n, length=n)


def long_jobs(n):
    """Long jobs, each of which overlaps at least half of the others."""
    return make_staggered_jobs(n, gap=1, length=n // 2)


def maximum_times(n):
    """Jobs that extend to the maximum time."""
    return make_staggered_jobs(n, gap=10**9 // n, length=10**9 // n - 1)


small_jobs = st.tuples(st.integers(1, 7), st.integers(1, 4), st.integers(1, 9))


class TestJobScheduling(Drill):
    inputs = st.lists(small_jobs, min_size=1, max_size=7).map(make_case)
    oracle = quadratic_dp
    edges = {
        "one job": ([1], [2], [10_000]),
        "one starts as another ends": ([1, 2], [2, 3], [1, 1]),
        "the same job twice": ([1, 1], [2, 2], [3, 3]),
        "two short jobs beat the most profitable one": ([1, 1, 3], [5, 3, 5], [5, 3, 3]),
        "one long job beats two short ones": ([1, 2, 3], [5, 3, 4], [5, 2, 2]),
    }
    time = Budget(on=[long_jobs, back_to_back], sizes=(32, 2048))
    large = {maximum_times: 100}

    def samples(self):
        rng = Random(0)
        for _ in range(10):
            yield make_case([rng.randint(1, maximum) for maximum in (20, 8, 50)] for _ in range(12))

    def allows(self, start_time, end_time, profit):
        return (
            1 <= len(start_time) == len(end_time) == len(profit) <= 50_000
            and all(1 <= start < end <= 10**9 for start, end in zip(start_time, end_time))
            and all(1 <= job_profit <= 10_000 for job_profit in profit)
        )
