from itertools import product
from string import ascii_letters, digits

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.atoi import regular_expression
from tests.drills.support.arrays import is_valid_string, make_string_strategy


def make_leading_zeros(n):
    """Many zeros, then a number."""
    return "0" * (n - 2) + "42"


def make_overflowing_number(n):
    """A number far outside the 32-bit range."""
    return "7" * n


class TestAtoi(Drill):
    inputs = arguments(make_string_strategy(" +-.a0129", min_size=0))
    oracle = regular_expression
    edges = {
        "a decimal": "3.9",
        "an exponent": "1e5",
        "every digit": "1234567890",
        "many leading zeros": "-" + "0" * 20 + "12",
        "many leading spaces": " " * 20 + "+12",
        "the longest number": "9" * 200,
    }
    time = Budget(on=[make_leading_zeros, make_overflowing_number], sizes=(12, 200))

    def samples(self):
        for length in range(4):
            yield from map("".join, product(" +-a7", repeat=length))
        for sign, offset in product(["", "+", "-"], [-9, -2, -1, 0, 1, 2, 2**31, 10**10]):
            yield f"{sign}{2**31 + offset}"

    def allows(self, s):
        return is_valid_string(s, (0, 200), ascii_letters + digits + " +-.")
