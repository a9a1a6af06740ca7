from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.add_binary import integer_conversion
from tests.drills.support.arrays import is_valid_string, make_random_string, make_random_strings

numbers = st.integers(0, 40).map("{:b}".format)


def long_carry(n):
    """All ones, plus one."""
    return "1" * n, "1"


def two_long_numbers(n):
    """Two random numbers of the same length."""
    digits = make_random_string("01", n - 1)
    return "1" + digits, "1" + digits[::-1]


class TestAddBinary(Drill):
    inputs = arguments(numbers, numbers)
    oracle = integer_conversion
    edges = {
        "zeros": ("0", "0"),
        "a final carry": ("1", "1"),
        "three ones in a column": ("11", "11"),
        "the second is longer": ("1", "1011"),
        "more than 64 bits": long_carry(70),
    }
    time = Budget(on=[long_carry, two_long_numbers], sizes=(64, 1024))

    def samples(self):
        return [(f"1{text}", f"1{text[5:][::-1]}") for text in make_random_strings("01", count=10)]

    def allows(self, a, b):
        return all(
            is_valid_string(x, (1, 10_000), "01") and (x == "0" or x[0] == "1") for x in (a, b)
        )
