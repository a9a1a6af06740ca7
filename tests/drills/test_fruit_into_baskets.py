from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from dojo.drill.shapes import rising
from solutions.approaches.fruit_into_baskets import brute_force
from tests.drills.support.arrays import is_valid_array, make_random_lists


def make_two_alternations(n):
    """Two types that alternate, and then two others."""
    return [0, 1] * (n // 4) + [2, 3] * (n // 4)


def make_long_runs(n):
    """Four long runs of one type each."""
    return [4 * i // n for i in range(n)]


class TestFruitIntoBaskets(Drill):
    inputs = arguments(st.lists(st.integers(0, 3), min_size=4, max_size=10))
    oracle = brute_force
    edges = {
        "one tree": [0],
        "one type": [1, 1, 1],
        "the answer starts with the previous run": [0, 1, 1, 2, 2],
        "the older type is kept": [0, 1, 0, 2, 0, 2],
        "the most frequent types are not adjacent": [0, 0, 0, 1, 2, 3, 3, 3],
    }
    time = Budget(on=[make_two_alternations, make_long_runs, rising], sizes=(128, 2048))
    least_space = "1"

    def samples(self):
        return make_random_lists([0, 0, 1, 1, 2, 7])

    def allows(self, fruits):
        return is_valid_array(fruits, length=(1, 100_000), values=(0, len(fruits) - 1))
