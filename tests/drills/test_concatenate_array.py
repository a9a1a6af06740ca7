from dojo.drill import Budget, Drill, arguments
from solutions.approaches.concatenate_array import modular_indexing
from tests.drills.support.arrays import is_valid_array, make_list_strategy, shuffle_copy


def make_distinct_values(n):
    """Distinct values in random order."""
    return shuffle_copy(range(1, n + 1))


class TestConcatenateArray(Drill):
    inputs = arguments(make_list_strategy(1, 5))
    oracle = modular_indexing
    edges = {"a single element": [7], "duplicates": [2, 2, 1], "the extreme values": [1000, 1]}
    time = Budget(on=[make_distinct_values], sizes=(62, 1000))

    def allows(self, nums):
        return is_valid_array(nums, length=(1, 1000), values=(1, 1000))
