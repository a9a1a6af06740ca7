from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import all_equal, falling, rising, valley
from solutions.approaches.next_greater_element_ii import brute_force
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


class TestNextGreaterElementII(Drill):
    inputs = arguments(make_list_strategy(-3, 3))
    oracle = brute_force
    edges = {
        "one element": [5],
        "the maximum twice": [3, 1, 3],
        "equal values with different answers": [1, 2, 1, 3],
        "the next greater element is -1": [-2, -1, 4],
        "the answer is the previous element": [1, 5, 4],
        "the minimum and maximum values": [10**9, -(10**9), 10**9 - 1],
    }
    time = Budget(on=[falling, all_equal, rising, valley], sizes=(128, 2048))

    def samples(self):
        return make_random_lists(range(-9, 10))

    def allows(self, nums):
        return is_valid_array(nums, length=(1, 10_000), values=(-(10**9), 10**9))
