from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.meeting_rooms import brute_force

from .support.intervals import are_valid_intervals, disjoint_intervals, short_intervals


def back_to_back(n):
    """Back-to-back meetings, sorted."""
    return [[i, i + 1] for i in range(n)]


def last_two_overlap(n):
    """Shuffled meetings, of which only the last two overlap."""
    return [*disjoint_intervals(n - 2), [3 * n, 3 * n + 2], [3 * n + 1, 3 * n + 3]]


class TestMeetingRooms(Drill):
    inputs = arguments(st.lists(short_intervals(), max_size=4))
    oracle = brute_force
    edges = {
        "no meetings": [],
        "back to back": [[2, 3], [0, 2]],
        "the same meeting twice": [[1, 2], [1, 2]],
        "one inside another": [[0, 9], [3, 4]],
        "an overlap between the first and the last": [[0, 2], [5, 6], [1, 3]],
        "the earliest and the latest": [[999_999, 1_000_000], [0, 1]],
    }
    time = Budget(on=[disjoint_intervals, back_to_back, last_two_overlap], sizes=(32, 2048))

    def allows(self, intervals):
        return len(intervals) <= 10_000 and are_valid_intervals(intervals, 0, 10**6)
