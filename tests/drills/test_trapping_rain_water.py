from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import falling, rising, shuffled, valley
from solutions.approaches.trapping_rain_water import brute_force
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


class TestTrappingRainWater(Drill):
    inputs = arguments(make_list_strategy(0, 5))
    oracle = brute_force
    edges = {
        "one bar": [4],
        "zero heights": [0, 0, 0],
        "a single peak": [1, 3, 1],
        "equal maxima": [2, 0, 2, 0, 2],
        "a smaller maximum on the right": [5, 1, 3, 0, 2],
        "the maximum height": [100_000, 0, 100_000],
    }
    time = Budget(on=[valley, rising, falling, shuffled], sizes=(128, 2048))
    least_space = "1"

    def samples(self):
        return make_random_lists(range(12))

    def allows(self, heights):
        return is_valid_array(heights, length=(1, 20_000), values=(0, 100_000))
