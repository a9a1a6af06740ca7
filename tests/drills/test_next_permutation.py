from dojo.drill import Budget, Drill, arguments
from solutions.approaches.next_permutation import search_and_sort
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists
from tests.drills.support.cases import enumerate_lists


def make_long_suffix(n):
    """One small value, and then descending values."""
    return [0, *range(n - 1, 0, -1)]


def make_last_permutation(n):
    """Descending values."""
    return list(range(n, 0, -1))


class TestNextPermutation(Drill):
    inputs = arguments(make_list_strategy(0, 5))
    oracle = search_and_sort
    in_place = True
    edges = {
        "a single element": [4],
        "the last permutation": [3, 2, 1],
        "the last permutation, with duplicates": [5, 1, 1],
        "the suffix repeats the pivot": [1, 5, 1],
        "the successor is repeated": [2, 3, 3, 1],
        "the minimum and maximum values": [99, 100, 10, 9, 0],
    }
    time = Budget(on=[make_long_suffix, make_last_permutation], sizes=(6, 100))
    least_space = "1"

    def samples(self):
        yield from enumerate_lists(range(3), max_length=3)
        for nums in make_random_lists(range(12), count=10):
            yield nums[:3] + sorted(nums[3:], reverse=True)

    def allows(self, nums):
        return is_valid_array(nums, length=(1, 100), values=(0, 100))
