from itertools import product

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.sort_colors import insertion_sort
from tests.drills.support.arrays import (
    is_valid_array,
    make_list_strategy,
    make_random_lists,
    shuffle_copy,
)


def make_descending_colors(n):
    """The twos first, and the zeros last."""
    return [2 - 3 * i // n for i in range(n)]


def make_shuffled_colors(n):
    """The three colors in random order."""
    return shuffle_copy(make_descending_colors(n))


class TestSortColors(Drill):
    inputs = arguments(make_list_strategy(0, 2))
    oracle = insertion_sort
    in_place = True
    edges = {"a single element": [2], "a two swaps with a zero": [1, 2, 0], "no ones": [2, 0, 2, 0]}
    time = space = Budget(on=[make_descending_colors, make_shuffled_colors], sizes=(18, 300))

    def samples(self):
        yield from map(list, product(range(3), repeat=3))
        yield from make_random_lists(range(3), count=10)

    def allows(self, nums):
        return is_valid_array(nums, length=(1, 300), values=(0, 2))
