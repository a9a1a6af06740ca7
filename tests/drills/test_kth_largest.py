from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from dojo.drill.shapes import shuffled
from solutions.approaches.kth_largest import sort_and_index
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


def make_shuffled(n):
    """Shuffled numbers, with k = n / 2."""
    return shuffled(n), n // 2


def make_ascending(n):
    """Numbers that are already sorted."""
    return list(range(n)), n // 2


def make_all_equal(n):
    """Equal numbers."""
    return [1] * n, n // 2


class TestKthLargest(Drill):
    inputs = make_list_strategy(-4, 4).flatmap(
        lambda nums: st.tuples(st.just(nums), st.integers(1, len(nums)))
    )
    oracle = sort_and_index
    edges = {
        "one element": ([0], 1),
        "the minimum value": ([-10_000, 10_000], 2),
        "the maximum value, twice": ([10_000, -10_000, 10_000], 2),
    }
    time = Budget(
        on=[make_shuffled], worst_case=[make_ascending, make_all_equal], sizes=(128, 2048)
    )

    def samples(self):
        return [(nums, len(nums) // 3) for nums in make_random_lists(range(-20, 20))]

    def allows(self, nums, k):
        return is_valid_array(nums, (1, 100_000), (-10_000, 10_000)) and 1 <= k <= len(nums)
