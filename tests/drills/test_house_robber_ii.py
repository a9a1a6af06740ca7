from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.house_robber_ii import brute_force

from .support.cases import enumerate_lists
from .support.houses import empty_houses, equal_houses, random_houses


class TestHouseRobberII(Drill):
    inputs = arguments(st.lists(st.integers(0, 9), min_size=1, max_size=8))
    oracle = brute_force
    edges = {
        "one house": [1000],
        "one empty house": [0],
        "two houses": [1, 2],
        "large amounts at both ends": [5, 1, 5],
        "the optimum skips both ends": [1, 5, 1, 5, 1],
        "the optimum skips two houses": [5, 1, 1, 5, 1, 1],
    }
    time = Budget(on=[equal_houses, empty_houses, random_houses], sizes=(5, 100))
    least_space = "1"

    def samples(self):
        return [*enumerate_lists([1, 3], 6), *map(random_houses, range(7, 13))]

    def allows(self, nums):
        return 1 <= len(nums) <= 100 and all(0 <= amount <= 1000 for amount in nums)
