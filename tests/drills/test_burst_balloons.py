from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments

from .support.arrays import is_valid_array


def random_values(n):
    """Random positive values."""
    return Random(n).choices(range(1, 101), k=n)


def only_zeros(n):
    """Balloons that are all worth 0."""
    return [0] * n


class TestBurstBalloons(Drill):
    inputs = arguments(st.lists(st.integers(0, 9), min_size=1, max_size=5))
    edges = {
        "one balloon": [7],
        "a single zero": [0],
        "a zero between two balloons": [5, 0, 5],
        "the smallest first is not optimal": [2, 4, 3],
        "the maximum values": [100, 100, 100, 100],
    }
    time = Budget(on=[random_values, only_zeros], sizes=(6, 48))

    def samples(self):
        return ([value % 10 for value in random_values(n)] for n in range(4, 8))

    def allows(self, nums):
        return is_valid_array(nums, length=(1, 300), values=(0, 100))
