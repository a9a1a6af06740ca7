from string import ascii_lowercase

from dojo.drill import MAX_CACHED_INT, Budget, Drill, arguments
from solutions.approaches.permutation_in_string import brute_force
from tests.drills.support.arrays import (
    HASH_COLLISION_PAIRS,
    is_valid_string,
    make_random_string,
    make_string_strategy,
)


def make_near_matches(n):
    """A long s1 that differs by one letter from every substring of its length."""
    return "ab" * (n // 4) + "aa", "ab" * (n // 2)


def make_match_at_end(n):
    """A long s1 that matches only at the end of s2."""
    return "b" + "a" * (n // 2), "a" * n + "b"


def make_missing_letter(n):
    """Random letters, where a long s1 has one that s2 lacks."""
    return make_random_string("abcd", n // 2) + "z", make_random_string("abcd", n)


class TestPermutationInString(Drill):
    inputs = arguments(
        make_string_strategy("abz").map(lambda s1: s1[:3]), make_string_strategy("abz")
    )
    oracle = brute_force
    edges = {
        "s1 is longer": ("aab", "a"),
        "the same letters, with different frequencies": ("aab", "abb"),
        "the letters are not contiguous": ("ab", "azb"),
        "the match overlaps a partial match": ("abc", "bcba"),
        "a large count": ("a" * (MAX_CACHED_INT + 1), "b" + "a" * (MAX_CACHED_INT + 1)),
        "every letter": (ascii_lowercase, "z" + ascii_lowercase[::-1]),
    }
    time = Budget(on=[make_near_matches, make_match_at_end, make_missing_letter], sizes=(128, 2048))

    def samples(self):
        return HASH_COLLISION_PAIRS

    def allows(self, s1, s2):
        return is_valid_string(s1, length=(1, 10_000)) and is_valid_string(s2, length=(1, 10_000))
