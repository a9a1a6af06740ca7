from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.first_occurrence import brute_force
from tests.drills.support.arrays import (
    HASH_COLLISION_PAIRS,
    is_valid_string,
    make_random_strings,
    make_string_strategy,
)


def make_long_needle(n):
    """A long needle that mismatches only at its last letter, until the end of the haystack."""
    return "a" * (n - 1) + "b", "a" * (n // 2 - 1) + "b"


def make_short_needle(n):
    """A short needle that never occurs."""
    return "a" * n, "aaba"


class TestFirstOccurrence(Drill):
    inputs = arguments(make_string_strategy("ab"), st.text("ab", min_size=1, max_size=3))
    oracle = brute_force
    edges = {
        "equal strings": ("z", "z"),
        "a longer needle": ("ab", "abc"),
        "a partial match at the end": ("cab", "abc"),
        "a subsequence": ("abc", "ac"),
        "a match inside a partial match": ("ababac", "abac"),
        "a prefix that repeats within itself": ("aabaaabaaac", "aabaaac"),
    }
    time = Budget(
        on=[make_long_needle, make_short_needle],
        sizes=(32, 512),
        variables=lambda haystack, needle: {"n": len(haystack), "m": len(needle)},
    )
    best_time = "n + m"

    def samples(self):
        yield from HASH_COLLISION_PAIRS
        rng = Random(0)
        for text in make_random_strings("aab", count=40):  # many overlapping partial matches
            needle = text[:8]
            yield "".join(needle[: rng.randint(1, 8)] for _ in range(6)), needle

    def allows(self, haystack, needle):
        return all(is_valid_string(text, length=(1, 10_000)) for text in (haystack, needle))
