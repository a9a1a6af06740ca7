from itertools import combinations, islice
from string import ascii_lowercase

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, in_any_order
from solutions.approaches.group_anagrams import brute_force
from tests.drills.support.arrays import (
    HASH_COLLISION_PAIRS,
    is_in_range,
    is_valid_string,
    make_random_lists,
    shuffle_copy,
)


def make_non_anagrams(n):
    """Strings of length 5, no two of them anagrams."""
    return shuffle_copy(map("".join, islice(combinations(ascii_lowercase, 5), n)))


def make_anagram_pairs(n):
    """Strings of length 5, each with one anagram."""
    words = make_non_anagrams(n // 2)
    return words + [word[::-1] for word in words]


class TestGroupAnagrams(Drill):
    inputs = arguments(st.lists(st.text("abz", max_size=3), min_size=1, max_size=7))
    oracle = brute_force
    canonical = in_any_order
    edges = {
        "empty strings": ["", "a", ""],
        "a duplicate string": ["ab", "ab", "ba"],
        "the same letters, with different frequencies": ["aab", "abb", "ab"],
        "counts of two digits": ["a" + "b" * 11, "a" * 11 + "b", "a" * 10 + "c", "a" + "c" * 10],
        "every letter": list(ascii_lowercase),
        "the maximum length": ["yz" * 50, "zy" * 50, "z" * 100],
    }
    time = Budget(on=[make_non_anagrams, make_anagram_pairs], sizes=(64, 1024))

    def samples(self):
        return [
            *map(list, HASH_COLLISION_PAIRS),
            *make_random_lists(make_anagram_pairs(30), count=5),
        ]

    def allows(self, words):
        return is_in_range(len(words), (1, 10_000)) and all(
            is_valid_string(w, (0, 100)) for w in words
        )
