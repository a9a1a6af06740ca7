from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import falling, rising, shuffled
from solutions.approaches.longest_increasing_subsequence import bottom_up_dp


class TestLongestIncreasingSubsequence(Drill):
    inputs = arguments(st.lists(st.integers(-4, 4), min_size=1, max_size=8))
    oracle = bottom_up_dp
    edges = {
        "one number": [0],
        "all equal": [2, 2, 2],
        "the optimum excludes the last element": [1, 2, 3, 0],
        "the optimum excludes the first element": [5, 6, 1, 2, 3],
        "the greedy choice is not optimal": [1, 9, 2, 3],
        "the minimum and maximum values": [-10_000, 0, 10_000],
    }
    time = Budget(on=[rising, falling, shuffled], sizes=(8, 128))
    best_time = "n log n"

    def samples(self):
        rng = Random(0)
        return [rng.choices(range(-9, 10), k=14) for _ in range(15)]

    def allows(self, nums):
        return 1 <= len(nums) <= 2500 and all(abs(x) <= 10_000 for x in nums)
