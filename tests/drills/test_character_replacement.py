from string import ascii_uppercase

from hypothesis import strategies as st

from dojo.drill import Budget, Drill
from solutions.approaches.character_replacement import brute_force
from tests.drills.support.arrays import (
    is_valid_string,
    make_random_string,
    make_random_strings,
    make_string_strategy,
)


@st.composite
def draw_case(draw):
    s = draw(make_string_strategy("ABZ"))
    return s, draw(st.integers(0, min(3, len(s))))


def make_large_k(n):
    """Four letters in random order, with k a quarter of the length."""
    return make_random_string("ABCD", n), n // 4


def make_long_runs(n):
    """Two long runs, with k = 0."""
    return "A" * (n // 2) + "B" * (n // 2), 0


def make_small_k(n):
    """Two letters in random order, with k = 2."""
    return make_random_string("AB", n), 2


class TestCharacterReplacement(Drill):
    inputs = draw_case()
    oracle = brute_force
    edges = {
        "one letter": ("A", 0),
        "k is larger than needed": ("AAB", 3),
        "the first letter must be replaced": ("ABBB", 1),
        "both ends must be replaced": ("ABBC", 2),
        "the answer uses the least frequent letter": ("ABCABCABCABCZZZ", 0),
        "the answer uses an infrequent letter and a replacement": ("ABCABCZZAZABCABC", 1),
        "every letter": (ascii_uppercase, 4),
    }
    time = Budget(on=[make_large_k, make_long_runs, make_small_k], sizes=(128, 2048))

    def samples(self):
        return [(s, i % 5) for i, s in enumerate(make_random_strings("AABCZ"))]

    def allows(self, s, k):
        return is_valid_string(s, (1, 100_000), ascii_uppercase) and 0 <= k <= len(s)
