from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.merge_intervals import brute_force

from .support.intervals import (
    are_valid_intervals,
    chained_intervals,
    disjoint_intervals,
    overlapping_intervals,
    random_intervals,
    short_intervals,
)


class TestMergeIntervals(Drill):
    inputs = arguments(st.lists(short_intervals(min_length=0), min_size=1, max_size=6))
    oracle = brute_force
    canonical = sorted
    edges = {
        "a single point": [[0, 0]],
        "touching": [[1, 2], [2, 3]],
        "next to each other, but not touching": [[1, 2], [3, 4]],
        "one inside another": [[1, 9], [2, 3], [4, 5]],
        "merged by the last interval": [[1, 2], [5, 6], [8, 9], [0, 8]],
        "the minimum and maximum values": [[10_000, 10_000], [0, 1]],
    }
    time = Budget(
        on=[disjoint_intervals, chained_intervals, overlapping_intervals], sizes=(32, 2048)
    )

    def samples(self):
        return random_intervals()

    def allows(self, intervals):
        return 1 <= len(intervals) <= 10_000 and are_valid_intervals(
            intervals, 0, 10_000, min_length=0
        )
