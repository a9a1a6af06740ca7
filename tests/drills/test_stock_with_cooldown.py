from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import falling, rising, shuffled
from solutions.approaches.stock_with_cooldown import top_down_memoization

from .support.arrays import is_valid_array, make_list_strategy, make_random_lists


def maximum_swings(n):
    """Prices that alternate between the minimum and the maximum."""
    return [0, 1000] * (n // 2)


class TestStockWithCooldown(Drill):
    inputs = arguments(make_list_strategy(0, 9))
    oracle = top_down_memoization
    edges = {
        "one day": [5],
        "a purchase on the second day": [2, 1, 4],
        "descending prices": [1000, 3, 0],
        "the cooldown prevents a second transaction": [1, 4, 1, 4],
        "selling before the maximum is optimal": [1, 4, 5, 0, 9],
    }
    time = Budget(on=[rising, falling, shuffled], sizes=(12, 768))
    least_space = "1"
    large = {maximum_swings: 5000}

    def samples(self):
        return make_random_lists(range(100), count=10)

    def allows(self, prices):
        return is_valid_array(prices, length=(1, 5000), values=(0, 1000))
