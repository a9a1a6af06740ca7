from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.meeting_rooms_ii import brute_force

from .support.intervals import (
    are_valid_intervals,
    chained_intervals,
    disjoint_intervals,
    overlapping_intervals,
    random_intervals,
    short_intervals,
)


class TestMeetingRoomsII(Drill):
    inputs = arguments(st.lists(short_intervals(), min_size=1, max_size=7))
    oracle = brute_force
    edges = {
        "back to back": [[2, 3], [0, 2]],
        "the same meeting three times": [[1, 2], [1, 2], [1, 2]],
        "short meetings during a long one": [[0, 9], [1, 2], [3, 4]],
        "the maximum overlap at the start": [[0, 2], [0, 2], [0, 2], [5, 6]],
        "the earliest and the latest": [[999_999, 1_000_000], [0, 1]],
    }
    time = Budget(
        on=[disjoint_intervals, chained_intervals, overlapping_intervals], sizes=(32, 2048)
    )

    def samples(self):
        return random_intervals()

    def allows(self, intervals):
        return 1 <= len(intervals) <= 10_000 and are_valid_intervals(intervals, 0, 10**6)
