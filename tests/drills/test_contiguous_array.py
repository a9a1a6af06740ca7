from dojo.drill import Budget, Drill, arguments
from solutions.approaches.contiguous_array import brute_force
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


def make_mostly_ones(n):
    """Two ones for every zero, so that only short subarrays are balanced."""
    return [int(i % 3 > 0) for i in range(n)]


def make_alternating_values(n):
    """Alternating zeros and ones."""
    return [i % 2 for i in range(n)]


def make_two_runs(n):
    """A run of zeros, and then a shorter run of ones."""
    return [int(3 * i >= 2 * n) for i in range(n)]


class TestContiguousArray(Drill):
    inputs = arguments(make_list_strategy(0, 1))
    oracle = brute_force
    edges = {
        "a single element": [0],
        "only ones": [1, 1, 1],
        "the whole array": [0, 1, 1, 0],
        "the zeros are far apart": [0, 1, 1, 1, 1, 0],
    }
    time = Budget(on=[make_mostly_ones, make_alternating_values, make_two_runs])

    def samples(self):
        return make_random_lists([0, 1], count=10) + make_random_lists([0, 0, 1], count=10)

    def allows(self, nums):
        return is_valid_array(nums, length=(1, 100_000), values=(0, 1))
