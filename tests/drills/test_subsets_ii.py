from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, in_any_order
from dojo.drill.shapes import all_equal, shuffled
from solutions.approaches.subsets_ii import count_per_value


class TestSubsetsII(Drill):
    inputs = arguments(st.lists(st.integers(-2, 2), min_size=1, max_size=6))
    draws = 50
    oracle = count_per_value
    canonical = in_any_order
    edges = {
        "only zero": [0],
        "all equal": [-10] * 4,
        "duplicates that are not adjacent": [10, -10, 10, -10],
        "values whose digits concatenate alike": [1, 0, 10, -1],
    }
    time = Budget(on=[shuffled, all_equal], sizes=(4, 10))

    def allows(self, nums):
        return 1 <= len(nums) <= 10 and all(abs(x) <= 10 for x in nums)
