from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import shuffled
from solutions.approaches.permutations import brute_force


class TestPermutations(Drill):
    inputs = arguments(st.lists(st.integers(-10, 10), min_size=1, max_size=4, unique=True))
    draws = 40
    oracle = brute_force
    canonical = sorted
    edges = {"only zero": [0], "unsorted": [10, -10, 0, -1]}
    time = Budget(on=[shuffled], sizes=(2, 6))

    def allows(self, nums):
        return 1 <= len(set(nums)) == len(nums) <= 6 and all(abs(x) <= 10 for x in nums)
