from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.search_insert import linear_search
from tests.drills.support.arrays import is_valid_array, make_list_strategy


def make_absent_target(n):
    """An absent target whose insertion point is near index n / 3."""
    return list(range(0, 2 * n, 2)), n // 3 * 2 + 1


def make_present_target(n):
    """A target at the second to last index."""
    return list(range(n)), n - 2


class TestSearchInsert(Drill):
    inputs = arguments(
        make_list_strategy(-6, 6).map(lambda nums: sorted(set(nums))), st.integers(-7, 7)
    )
    oracle = linear_search
    edges = {
        "one element": ([0], 0),
        "target below the minimum": ([2, 4], -10_000),
        "target above the maximum": ([2, 4], 10_000),
        "extreme values": ([-10_000, 0, 10_000], 10_000),
    }
    time = Budget(on=[make_absent_target, make_present_target], sizes=(64, 4096))
    least_space = "1"

    def samples(self):
        return [(list(range(0, 26, 2)), target) for target in range(-1, 26)]

    def allows(self, nums, target):
        in_range = is_valid_array(nums, length=(1, 10_000), values=(-10_000, 10_000))
        return in_range and abs(target) <= 10_000 and nums == sorted(set(nums))
