from string import ascii_lowercase

from dojo.drill import MAX_CACHED_INT, Budget, Drill, arguments
from solutions.approaches.ransom_note import brute_force
from tests.drills.support.arrays import (
    is_valid_string,
    make_random_strings,
    make_string_strategy,
    reversed_anagrams,
    shuffle_copy,
    shuffled_anagrams,
)


class TestRansomNote(Drill):
    inputs = arguments(make_string_strategy("abz"), make_string_strategy("abz"))
    oracle = brute_force
    edges = {
        "equal frequencies": ("aa", "aa"),
        "one too few": ("aa", "ab"),
        "a missing letter": ("a", "b"),
        "a different order": ("ab", "bca"),
        "a longer note": ("ab", "a"),
        "a large count": ("a" * (MAX_CACHED_INT + 1),) * 2,
        "every letter": (ascii_lowercase, ascii_lowercase[::-1]),
    }
    time = Budget(on=[reversed_anagrams, shuffled_anagrams])

    def samples(self):
        return [
            (text[:6], "".join(shuffle_copy(text[3:]))) for text in make_random_strings("abcyz")
        ]

    def allows(self, note, magazine):
        return is_valid_string(note, length=(1, 100_000)) and is_valid_string(
            magazine, length=(1, 100_000)
        )
