from string import ascii_letters

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.zigzag_conversion import index_arithmetic
from tests.drills.support.arrays import is_valid_string, make_random_string, make_string_strategy


def make_few_rows(n):
    """Three rows."""
    return make_random_string(ascii_letters, n), 3


def make_many_rows(n):
    """A row for every four characters."""
    return make_random_string(ascii_letters, n), max(n // 4, 1)


class TestZigzagConversion(Drill):
    inputs = arguments(make_string_strategy("abcAB,."), st.integers(1, 5))
    oracle = index_arithmetic
    edges = {
        "one row": ("abc", 1),
        "two rows": ("abcde", 2),
        "more rows than characters": ("ab", 5),
        "punctuation": ("a,b.c", 3),
    }
    time = Budget(on=[make_many_rows, make_few_rows], sizes=(62, 1000))

    def samples(self):
        return [(ascii_letters[:n], rows) for n in range(9, 21) for rows in (3, 4, 5, 8)]

    def allows(self, s, num_rows):
        return is_valid_string(s, (1, 1000), ascii_letters + ",.") and 1 <= num_rows <= 1000
