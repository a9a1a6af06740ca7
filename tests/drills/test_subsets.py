from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, in_any_order
from dojo.drill.shapes import shuffled
from solutions.approaches.subsets import bitmask_enumeration


class TestSubsets(Drill):
    inputs = arguments(st.lists(st.integers(-10, 10), min_size=1, max_size=5, unique=True))
    draws = 40
    oracle = bitmask_enumeration
    canonical = in_any_order
    edges = {"only zero": [0], "unsorted": [10, -10, 0]}
    time = Budget(on=[shuffled], sizes=(4, 10))

    def allows(self, nums):
        return 1 <= len(set(nums)) == len(nums) <= 10 and all(abs(x) <= 10 for x in nums)
