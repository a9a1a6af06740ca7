from dojo.drill import Budget, Drill, arguments
from solutions.approaches.max_consecutive_ones import brute_force
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


def make_ones(n):
    """Only ones."""
    return [1] * n


def make_short_runs(n):
    """Pairs of ones, separated by zeros."""
    return [int(i % 3 > 0) for i in range(n)]


class TestMaxConsecutiveOnes(Drill):
    inputs = arguments(make_list_strategy(0, 1))
    oracle = brute_force
    edges = {
        "no ones": [0, 0],
        "a single one": [1],
        "the longest run is first": [1, 1, 0, 1],
        "the longest run is last": [1, 0, 1, 1],
    }
    time = Budget(on=[make_ones, make_short_runs])
    least_space = "1"

    def samples(self):
        return make_random_lists([0, 1, 1, 1], count=10)

    def allows(self, nums):
        return is_valid_array(nums, length=(1, 100_000), values=(0, 1))
