from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.non_overlapping_intervals import bottom_up_dp

from .support.intervals import (
    are_valid_intervals,
    chained_intervals,
    disjoint_intervals,
    overlapping_intervals,
    random_intervals,
    short_intervals,
)


class TestNonOverlappingIntervals(Drill):
    inputs = arguments(st.lists(short_intervals(min_start=-5), min_size=1, max_size=7))
    oracle = bottom_up_dp
    edges = {
        "touching": [[1, 2], [2, 3]],
        "all the same": [[1, 2], [1, 2], [1, 2]],
        "the first to start covers the others": [[0, 9], [1, 2], [3, 4]],
        "the shortest overlaps two others": [[0, 5], [4, 6], [5, 10]],
        "the minimum and maximum values": [[-50_000, -49_999], [49_999, 50_000]],
    }
    time = Budget(
        on=[overlapping_intervals, disjoint_intervals, chained_intervals], sizes=(32, 2048)
    )

    def samples(self):
        return random_intervals()

    def allows(self, intervals):
        return 1 <= len(intervals) <= 100_000 and are_valid_intervals(intervals, -50_000, 50_000)
