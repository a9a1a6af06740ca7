from dojo.drill import Budget, Drill
from solutions.approaches.max_average_subarray import brute_force
from tests.drills.support.windows import WINDOW_SHAPES, draw_window_case, is_valid_window_case


class TestMaxAverageSubarray(Drill):
    inputs = draw_window_case()
    oracle = brute_force
    tolerance = 1e-5
    edges = {
        "all negative": ([-5, -2, -4], 2),
        "the first subarray": ([9, 8, 1], 2),
        "the last subarray": ([1, 8, 9], 2),
        "a repeating decimal": ([1, 0, 0], 3),
        "the minimum values": ([-10_000] * 200, 150),
    }
    time = Budget(on=WINDOW_SHAPES)

    def allows(self, nums, k):
        return is_valid_window_case(nums, k)
