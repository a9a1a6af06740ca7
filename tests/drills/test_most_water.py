from itertools import product

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import all_equal, falling, peak, rising
from solutions.approaches.most_water import brute_force
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


class TestMostWater(Drill):
    inputs = arguments(make_list_strategy(0, 9, min_size=2))
    oracle = brute_force
    edges = {
        "zero heights": [0, 0],
        "two lines": [1, 3],
        "tall adjacent lines": [1, 50, 50, 1],
        "a short, wide container": [3, 1, 4, 4, 1, 3],
        "the maximum height": [10_000, 0, 10_000],
    }
    time = Budget(on=[rising, falling, peak, all_equal])
    least_space = "1"

    def samples(self):
        yield from map(list, product(range(3), repeat=3))
        yield from make_random_lists([x * x for x in range(20)])
        # Short lists of widely varying heights expose a single wrong pointer move.
        for heights in make_random_lists([1, 2, 3, 5, 8, 20, 50, 200], count=60):
            yield heights[:7]
            yield sorted(heights[:4]) + sorted(heights[4:8], reverse=True)

    def allows(self, heights):
        return is_valid_array(heights, length=(2, 100_000), values=(0, 10_000))
