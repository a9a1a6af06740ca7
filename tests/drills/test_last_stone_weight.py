from dojo.drill import Budget, Drill, arguments
from solutions.approaches.last_stone_weight import sort_each_round
from tests.drills.support.arrays import is_valid_array, make_list_strategy, shuffle_copy


def make_one_heavy_stone(n):
    """One stone that outweighs all the others together."""
    return shuffle_copy([1000, *range(1, n)])


def make_close_weights(n):
    """Consecutive weights, so that each difference is the lightest stone."""
    return shuffle_copy(range(100, 100 + n))


class TestLastStoneWeight(Drill):
    inputs = arguments(make_list_strategy(1, 12))
    oracle = sort_each_round
    edges = {"one stone": [1], "two equal stones": [1000, 1000], "three equal stones": [2, 2, 2]}
    time = [
        # 30 stones leave little room for growth, and this shape's cost has no noise.
        Budget(on=[make_one_heavy_stone], sizes=(4, 30), slack=1.4),
        Budget(on=[make_close_weights], sizes=(4, 30)),
    ]

    def allows(self, stones):
        return is_valid_array(stones, length=(1, 30), values=(1, 1000))
