from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.minimum_interval import brute_force
from tests.drills.support.arrays import is_valid_array, make_list_strategy, shuffle_copy
from tests.drills.support.intervals import are_valid_intervals, short_intervals


def make_nested_intervals(n):
    """Nested intervals, with queries that are in about half of them."""
    intervals = [[i, 2 * n + 1 - i] for i in range(1, n + 1)]
    return shuffle_copy(intervals), shuffle_copy(range(1, 2 * n, 2))


def make_disjoint_intervals(n):
    """Disjoint intervals, with half of the queries between them."""
    intervals = [[3 * i, 3 * i + 1] for i in range(1, n + 1)]
    return shuffle_copy(intervals), shuffle_copy(3 * i + 1 + i % 2 for i in range(n))


class TestMinimumInterval(Drill):
    inputs = arguments(
        st.lists(short_intervals(min_start=1, min_length=0), min_size=1, max_size=6),
        make_list_strategy(1, 14),
    )
    oracle = brute_force
    edges = {
        "queries at and beside both ends": ([[2, 4]], [1, 2, 4, 5]),
        "an interval of one point": ([[3, 3], [1, 5]], [3, 4]),
        "unsorted and repeated queries": ([[1, 2], [4, 8]], [5, 1, 5]),
        "several intervals end between two queries": ([[1, 2], [1, 3], [1, 9]], [1, 8]),
        "the smallest interval ends last": ([[1, 6], [5, 7]], [5]),
        "the maximum size": ([[1, 10**7]], [10**7, 1]),
    }
    time = Budget(on=[make_nested_intervals, make_disjoint_intervals], sizes=(32, 1024))

    def allows(self, intervals, queries):
        return (
            1 <= len(intervals) <= 100_000
            and are_valid_intervals(intervals, 1, 10**7, min_length=0)
            and is_valid_array(queries, length=(1, 100_000), values=(1, 10**7))
        )
