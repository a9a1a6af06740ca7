from dojo.drill import Budget, Drill, arguments, in_any_order
from solutions.approaches.three_sum import brute_force
from tests.drills.support.arrays import (
    is_valid_array,
    make_list_strategy,
    make_random_lists,
    shuffle_copy,
)


def make_no_triplets(n):
    """Positive and negative odd numbers, so that no triplet sums to 0."""
    return shuffle_copy(range(1 - n // 2 * 2, n, 2))


def make_many_triplets(n):
    """Consecutive integers centered on zero."""
    return shuffle_copy(range(-n // 2, n // 2))


def make_duplicate_values(n):
    """Only -1, 0 and 1."""
    return shuffle_copy(i % 3 - 1 for i in range(n))


class TestThreeSum(Drill):
    inputs = arguments(make_list_strategy(-4, 4, min_size=3))
    oracle = brute_force
    canonical = in_any_order
    edges = {
        "three zeros": [0, 0, 0],
        "five zeros": [0, 0, 0, 0, 0],
        "two zeros": [0, 0, 1],
        "an element cannot be used twice": [-2, 1, 5],
        "the smallest value twice": [-1, -1, 2],
        "a duplicate pair": [-2, 0, 0, 2, 2],
        "the minimum and maximum values": [-(10**5), 10**5, 0, 50_000, 50_000],
    }
    time = Budget(on=[make_no_triplets, make_many_triplets, make_duplicate_values], sizes=(20, 160))

    def samples(self):
        return [nums[:20] for nums in make_random_lists(range(-9, 10), count=10)]

    def allows(self, nums):
        return is_valid_array(nums, length=(3, 3000), values=(-(10**5), 10**5))
