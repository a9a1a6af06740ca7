from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.plus_one import integer_conversion
from tests.drills.support.arrays import is_valid_array, make_random_lists


def make_all_nines(n):
    """A number whose digits are all 9."""
    return [9] * n


class TestPlusOne(Drill):
    inputs = arguments(st.lists(st.sampled_from([0, 1, 8, 9, 9]), min_size=1, max_size=6))
    oracle = integer_conversion
    edges = {
        "zero": [0],
        "a new digit": [9, 9],
        "a nine that does not change": [9, 8, 9],
        "more digits than a float holds": [1, 2, 3, 4, 5, 6, 7, 8, 9, 0] * 3,
    }
    time = Budget(on=[make_all_nines], sizes=(6, 100))

    def samples(self):
        return [[1, *digits] for digits in make_random_lists(range(10))]

    def allows(self, digits):
        in_range = is_valid_array(digits, length=(1, 100), values=(0, 9))
        return in_range and (digits == [0] or digits[0] != 0)
