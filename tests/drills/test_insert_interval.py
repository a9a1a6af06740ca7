from itertools import pairwise

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.insert_interval import brute_force
from solutions.merge_intervals import merge_intervals

from .support.intervals import (
    are_valid_intervals,
    disjoint_intervals,
    random_intervals,
    short_intervals,
)


def covers_all(n):
    """A new interval that covers all the others."""
    return sorted(disjoint_intervals(n)), [0, 3 * n]


def in_a_gap(n):
    """A new interval that fits a gap in the middle."""
    gap = 3 * (n // 2) + 2
    return sorted(disjoint_intervals(n)), [gap, gap]


def after_all(n):
    """A new interval that comes last."""
    return sorted(disjoint_intervals(n)), [3 * n, 3 * n + 1]


class TestInsertInterval(Drill):
    inputs = arguments(
        st.lists(short_intervals(min_length=0), max_size=5).map(merge_intervals),
        short_intervals(min_length=0),
    )
    oracle = brute_force
    edges = {
        "an empty list": ([], [0, 0]),
        "before all": ([[3, 4]], [0, 1]),
        "after all": ([[0, 1]], [3, 100_000]),
        "touching on both sides": ([[0, 2], [4, 6]], [2, 4]),
        "next to both, but not touching": ([[0, 2], [5, 6]], [3, 4]),
        "inside another": ([[0, 9]], [3, 4]),
        "covering several": ([[1, 2], [3, 4], [5, 6]], [0, 9]),
    }
    time = Budget(on=[covers_all, in_a_gap, after_all], sizes=(64, 2048))

    def samples(self):
        for new, *others in random_intervals():
            yield merge_intervals(others[:6]), new

    def allows(self, intervals, new_interval):
        return (
            len(intervals) <= 10_000
            and are_valid_intervals([*intervals, new_interval], 0, 100_000, min_length=0)
            and all(first[1] < second[0] for first, second in pairwise(intervals))
        )
