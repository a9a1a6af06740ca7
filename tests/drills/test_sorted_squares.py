from dojo.drill import Budget, Drill, arguments
from solutions.approaches.sorted_squares import square_and_sort
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


def make_centered_values(n):
    """Consecutive integers centered on zero."""
    return list(range(-n // 2, n // 2))


def make_negative_values(n):
    """Only negative values."""
    return list(range(-n, 0))


class TestSortedSquares(Drill):
    inputs = arguments(make_list_strategy(-6, 6).map(sorted))
    oracle = square_and_sort
    edges = {
        "a single element": [-3],
        "all negative": [-4, -2, -1],
        "all positive": [1, 2, 4],
        "the minimum and maximum values": [-10_000, 0, 0, 10_000],
    }
    time = Budget(on=[make_centered_values, make_negative_values])

    def samples(self):
        return map(sorted, make_random_lists(range(-30, 31), count=10))

    def allows(self, nums):
        is_valid = is_valid_array(nums, length=(1, 10_000), values=(-10_000, 10_000))
        return is_valid and nums == sorted(nums)
