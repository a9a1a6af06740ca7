from dojo.drill import Budget, Drill
from solutions.approaches.sliding_window_maximum import brute_force
from tests.drills.support.arrays import make_random_lists
from tests.drills.support.windows import WINDOW_SHAPES, draw_window_case, is_valid_window_case


class TestSlidingWindowMaximum(Drill):
    inputs = draw_window_case()
    oracle = brute_force
    edges = {
        "k is 1": ([3, -1, 2], 1),
        "one window": ([1, 5, 2], 3),
        "one of two equal maximums leaves": ([5, 5, 1, 0], 2),
        "several large values have left": ([7, 8, 9, 1, 1, 1, 1], 3),
        "the minimum and maximum values": ([-10_000, -10_000, 10_000], 2),
    }
    time = Budget(on=WINDOW_SHAPES, sizes=(128, 2048))

    def samples(self):
        return [(nums, 1 + i % 8) for i, nums in enumerate(make_random_lists(range(-9, 10)))]

    def allows(self, nums, k):
        return is_valid_window_case(nums, k)
