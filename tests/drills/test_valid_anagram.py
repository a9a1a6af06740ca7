from string import ascii_lowercase

from dojo.drill import MAX_CACHED_INT, Budget, Drill, arguments
from solutions.approaches.valid_anagram import brute_force
from tests.drills.support.arrays import (
    HASH_COLLISION_PAIRS,
    is_valid_string,
    make_random_strings,
    make_string_strategy,
    reversed_anagrams,
    shuffle_copy,
    shuffled_anagrams,
)


class TestValidAnagram(Drill):
    inputs = arguments(make_string_strategy("abz"), make_string_strategy("abz"))
    oracle = brute_force
    edges = {
        "one letter": ("a", "a"),
        "s is longer": ("ab", "a"),
        "t is longer": ("a", "ab"),
        "the same letters, with different frequencies": ("aab", "abb"),
        "different pairs": ("aa", "bb"),
        "a large count": ("a" * (MAX_CACHED_INT + 1),) * 2,
        "every letter": (ascii_lowercase, ascii_lowercase[::-1]),
    }
    time = Budget(on=[reversed_anagrams, shuffled_anagrams])

    def samples(self):
        yield from HASH_COLLISION_PAIRS
        for text in make_random_strings("abcyz"):
            yield text, "".join(shuffle_copy(text))
            yield text, "".join(shuffle_copy(text[1:] + "c"))

    def allows(self, s, t):
        return is_valid_string(s, length=(1, 50_000)) and is_valid_string(t, length=(1, 50_000))
