from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.house_robber import brute_force

from .support.cases import enumerate_lists
from .support.houses import empty_houses, equal_houses, random_houses


class TestHouseRobber(Drill):
    inputs = arguments(st.lists(st.integers(0, 9), min_size=1, max_size=8))
    oracle = brute_force
    edges = {
        "one house": [400],
        "one empty house": [0],
        "two houses, the first amount larger": [2, 1],
        "the optimum skips two houses": [5, 1, 1, 5],
        "the optimum skips the maximum": [3, 4, 3],
    }
    time = Budget(on=[equal_houses, empty_houses, random_houses], sizes=(5, 100))
    least_space = "1"

    def samples(self):
        return [*enumerate_lists([1, 3], 6), *map(random_houses, range(7, 13))]

    def allows(self, nums):
        return 1 <= len(nums) <= 100 and all(0 <= amount <= 400 for amount in nums)
