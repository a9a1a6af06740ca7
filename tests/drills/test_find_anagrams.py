from string import ascii_lowercase

from dojo.drill import MAX_CACHED_INT, Budget, Drill, arguments
from solutions.approaches.find_anagrams import brute_force
from tests.drills.support.arrays import (
    HASH_COLLISION_PAIRS,
    is_valid_string,
    make_random_string,
    make_random_strings,
    make_string_strategy,
)


def make_all_matches(n):
    """A string whose every window matches, with p half as long."""
    return "ab" * (n // 2), "ba" * (n // 4)


def make_few_matches(n):
    """Random letters, with p half as long as s."""
    return make_random_string("abcd", n), make_random_string("abcd", n // 2)


def make_irrelevant_letters(n):
    """A string that consists mostly of letters that are not in a long p."""
    return "ab" * (n // 4) + make_random_string("xyz", n), "ba" * (n // 4)


class TestFindAnagrams(Drill):
    inputs = arguments(
        make_string_strategy("abz"), make_string_strategy("abz").map(lambda p: p[:3])
    )
    oracle = brute_force
    canonical = sorted
    edges = {
        "the whole string": ("ab", "ba"),
        "p is longer": ("a", "aab"),
        "overlapping matches": ("aaaa", "aa"),
        "the same letters, with different frequencies": ("abb", "aab"),
        "a large count": ("a" * (MAX_CACHED_INT + 2), "a" * (MAX_CACHED_INT + 1)),
        "every letter": (ascii_lowercase + "a", ascii_lowercase),
    }
    time = Budget(
        on=[make_all_matches, make_few_matches, make_irrelevant_letters], sizes=(128, 2048)
    )

    def samples(self):
        yield from ((other + p, p) for other, p in HASH_COLLISION_PAIRS)
        yield from ((text, text[3:7]) for text in make_random_strings("abz"))

    def allows(self, s, p):
        return is_valid_string(s, length=(1, 30_000)) and is_valid_string(p, length=(1, 30_000))
