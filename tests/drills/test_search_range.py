from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.search_range import linear_search
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


def make_long_run(n):
    """An array whose middle third equals the target."""
    return [3 * i // n for i in range(n)], 1


def make_all_equal(n):
    """An array in which every element equals the target."""
    return [7] * n, 7


def make_absent_target(n):
    """Distinct values, and an absent target near the middle."""
    return list(range(0, 2 * n, 2)), n | 1


class TestSearchRange(Drill):
    inputs = arguments(make_list_strategy(-2, 2, min_size=0).map(sorted), st.integers(-3, 3))
    oracle = linear_search
    edges = {
        "an empty array": ([], 0),
        "one element": ([1], 1),
        "target above the maximum": ([2, 2], 3),
        "extreme values": ([-(10**9), 10**9, 10**9], 10**9),
    }
    time = Budget(on=[make_long_run, make_all_equal, make_absent_target], sizes=(64, 4096))
    least_space = "1"

    def samples(self):
        return [(sorted(nums), nums[0]) for nums in make_random_lists(range(6))]

    def allows(self, nums, target):
        in_range = is_valid_array(nums, length=(0, 100_000), values=(-(10**9), 10**9))
        return in_range and abs(target) <= 10**9 and nums == sorted(nums)
