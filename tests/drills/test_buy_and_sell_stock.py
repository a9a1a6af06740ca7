from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import falling, rising, shuffled
from solutions.approaches.buy_and_sell_stock import brute_force
from tests.drills.support.arrays import is_valid_array, make_list_strategy, make_random_lists


class TestBuyAndSellStock(Drill):
    inputs = arguments(make_list_strategy(0, 9))
    oracle = brute_force
    edges = {
        "one day": [5],
        "descending prices": [5, 3, 1],
        "the minimum price is last": [2, 6, 1],
        "a price of zero": [3, 0, 2, 5],
        "prices near the maximum": [10_000, 9_999, 10_000],
        "only the maximum price": [10_000, 10_000],
        "the maximum profit": [0, 10_000],
    }
    time = Budget(on=[rising, falling, shuffled])
    least_space = "1"

    def samples(self):
        return make_random_lists(range(100))

    def allows(self, prices):
        return is_valid_array(prices, length=(1, 100_000), values=(0, 10_000))
