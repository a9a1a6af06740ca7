from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import all_equal, falling, rising, shuffled
from solutions.approaches.largest_rectangle import brute_force
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


class TestLargestRectangle(Drill):
    inputs = arguments(make_list_strategy(0, 6))
    oracle = brute_force
    edges = {
        "zero height": [0],
        "equal bars": [2, 2, 2],
        "ascending heights": [1, 2, 3, 4],
        "spanning a local minimum": [2, 1, 2],
        "a zero between two bars": [3, 0, 3],
        "the maximum height": [10_000, 10_000],
    }
    time = Budget(on=[rising, falling, all_equal, shuffled], sizes=(128, 2048))

    def samples(self):
        return make_random_lists(range(12))

    def allows(self, heights):
        return is_valid_array(heights, length=(1, 100_000), values=(0, 10_000))
