from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments

from .support.arrays import is_valid_array, make_random_lists

similar_numbers = st.text("0123", min_size=1, max_size=4).map(int)


def random_numbers(n):
    """Distinct three-digit numbers in random order."""
    return Random(n).sample(range(100, 1000), n)


def ascending_numbers(n):
    """Three-digit numbers in ascending order."""
    return list(range(100, 100 + n))


class TestLargestNumber(Drill):
    inputs = arguments(st.lists(similar_numbers, min_size=1, max_size=5))
    edges = {
        "a single zero": [0],
        "only zeros": [0, 0, 0],
        "trailing zeros": [0, 10, 0],
        "a prefix goes first": [30, 3],
        "a prefix goes last": [3, 34],
        "padding with the first digit ties": [121, 12, 212, 21],
        "padding with the last digit misorders": [824, 8247],
        "the ninth digit decides": [111_111_110, 1, 888_888_889, 8],
        "repeating decimals that are equal as floats": [777_777_787, 77_777_778, 777_777_787],
        "the maximum value": [10**9, 999_999_998, 999_999_999, 10],
    }
    time = Budget(on=[random_numbers], worst_case=[ascending_numbers], sizes=(5, 100))

    def samples(self):
        return make_random_lists(range(1000), count=10)

    def allows(self, nums):
        return is_valid_array(nums, length=(1, 100), values=(0, 10**9))
