from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import falling, rising, shuffled
from solutions.approaches.buy_and_sell_stock_ii import state_machine_dp

from .support.arrays import is_valid_array, make_list_strategy, make_random_lists


class TestBuyAndSellStockII(Drill):
    inputs = arguments(make_list_strategy(0, 9))
    oracle = state_machine_dp
    edges = {
        "one day": [5],
        "descending prices": [5, 3, 1],
        "the price rises until the last day": [3, 1, 2, 4],
        "equal prices at a minimum and a maximum": [2, 1, 1, 4, 4, 2],
        "a price of zero": [3, 0, 2, 0, 5],
        "the extreme prices": [10_000, 0, 10_000, 0, 10_000],
    }
    time = Budget(on=[rising, falling, shuffled], sizes=(64, 2048))
    least_space = "1"

    def samples(self):
        return make_random_lists(range(100))

    def allows(self, prices):
        return is_valid_array(prices, length=(1, 30_000), values=(0, 10_000))
