from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import falling, rising, shuffled
from solutions.approaches.longest_consecutive import brute_force
from tests.drills.support.arrays import (
    is_valid_array,
    make_list_strategy,
    make_random_lists,
    shuffle_copy,
)


def make_short_sequences(n):
    """Many sequences of length 2, with large gaps between them."""
    return shuffle_copy(i // 2 * n + i % 2 for i in range(n))


def make_duplicate_starts(n):
    """One long sequence, whose first value has many duplicates."""
    return shuffle_copy([0] * (n // 2) + list(range(n // 2)))


class TestLongestConsecutive(Drill):
    inputs = arguments(make_list_strategy(-5, 5, min_size=0))
    oracle = brute_force
    edges = {
        "an empty list": [],
        "a single element": [0],
        "a duplicate inside the sequence": [1, 2, 2, 3],
        "across zero": [1, -1, 0],
        "the last element merges two sequences": [1, 2, 4, 5, 3],
        "the minimum and maximum values": [10**9, -(10**9), 10**9 - 1],
    }
    time = Budget(
        on=[shuffled, rising, falling, make_short_sequences, make_duplicate_starts], strict=True
    )

    def samples(self):
        return make_random_lists(range(-12, 12))

    def allows(self, nums):
        return is_valid_array(nums, length=(0, 100_000), values=(-(10**9), 10**9))
