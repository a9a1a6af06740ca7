from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import falling, rising, zigzag
from solutions.approaches.max_subarray import brute_force


class TestMaxSubarray(Drill):
    inputs = arguments(st.lists(st.integers(-9, 9), min_size=1, max_size=10))
    oracle = brute_force
    edges = {"all negative": [-3, -1, -2], "the minimum value": [-10_000]}
    time = Budget(on=[rising, falling, zigzag])
    least_space = "1"

    def allows(self, nums):
        return 1 <= len(nums) <= 100_000 and all(abs(x) <= 10_000 for x in nums)
