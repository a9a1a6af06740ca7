from hypothesis import strategies as st

from dojo.drill import Budget, arguments
from solutions.approaches.remove_element import filtered_copy
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists
from tests.drills.support.compaction import Compaction


def make_matching_suffix(n):
    """The second half of the list equals val."""
    return [int(2 * i >= n) for i in range(n)], 1


def make_matching_prefix(n):
    """The first half of the list equals val."""
    return [int(2 * i >= n) for i in range(n)], 0


def make_single_match(n):
    """Only the first element equals val."""
    return [0] + [1 + i % 50 for i in range(n - 1)], 0


def sort_prefix(outcome):
    return outcome | {"prefix": sorted(outcome["prefix"])}


class TestRemoveElement(Compaction):
    inputs = arguments(make_list_strategy(0, 3, min_size=0), st.integers(0, 3))
    oracle = filtered_copy
    canonical = sort_prefix
    edges = {
        "an empty list": ([], 0),
        "every element matches": ([4, 4, 4], 4),
        "no element matches": ([50, 0], 100),
        "matches at both ends": ([2, 1, 2, 2], 2),
    }
    time = Budget(on=[make_matching_suffix, make_matching_prefix], sizes=(6, 100))
    # With few removals, filling or deleting the tail with a slice stays within the budget.
    space = Budget(on=[make_single_match], sizes=(6, 100), noise_bytes=400)

    def samples(self):
        return [(nums, 50) for nums in make_random_lists([0, 7, 50], count=10)]

    def allows(self, nums, val):
        return is_valid_array(nums, length=(0, 100), values=(0, 50)) and 0 <= val <= 100
