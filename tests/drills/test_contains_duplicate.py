from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import falling, rising, shuffled
from solutions.approaches.contains_duplicate import brute_force
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


class TestContainsDuplicate(Drill):
    inputs = arguments(make_list_strategy(-6, 6))
    oracle = brute_force
    edges = {
        "a single element": [0],
        "zero twice": [0, 0],
        "values of opposite sign": [-1, 1, -2, 2],
        "the minimum and maximum values": [10**9, -(10**9)],
        "a large duplicate": [10**9, 5, int("1000000000")],
        "duplicates at the first and last index": [*range(30), 0],
    }
    time = Budget(on=[shuffled, rising, falling])

    def samples(self):
        return make_random_lists(range(-200, 200))

    def allows(self, nums):
        return is_valid_array(nums, length=(1, 100_000), values=(-(10**9), 10**9))
