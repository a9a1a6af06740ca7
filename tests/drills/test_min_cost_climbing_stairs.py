from random import Random

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import rising
from solutions.approaches.min_cost_climbing_stairs import top_down_memoization

from .support.arrays import is_valid_array, make_list_strategy, make_random_lists


def random_costs(n):
    """Random costs."""
    return Random(n).choices(range(1000), k=n)


def zero_costs(n):
    """Stairs that all cost 0."""
    return [0] * n


def maximum_costs(n):
    """Stairs that all cost 999."""
    return [999] * n


class TestMinCostClimbingStairs(Drill):
    inputs = arguments(make_list_strategy(0, 9, min_size=2))
    oracle = top_down_memoization
    edges = {
        "two stairs, the first cheaper": [1, 999],
        "two stairs, the second cheaper": [999, 1],
        "the cheaper next stair is not optimal": [0, 1, 2, 2],
        "two consecutive stairs are paid for": [9, 1, 1, 9],
    }
    time = Budget(on=[random_costs, rising, zero_costs], sizes=(12, 768))
    least_space = "1"
    large = {maximum_costs: 1000}

    def samples(self):
        return make_random_lists(range(100), count=10)

    def allows(self, cost):
        return is_valid_array(cost, length=(2, 1000), values=(0, 999))
