from collections import Counter
from string import ascii_letters

from dojo.drill import MAX_CACHED_INT, Budget, Drill, arguments, expect
from tests.drills.support.arrays import (
    is_valid_string,
    make_random_string,
    make_random_strings,
    make_string_strategy,
)


def make_full_length_window(n):
    """A string with the letters of t at the two ends."""
    return "b" + "a" * n + "c", "bc"


def make_long_t(n):
    """Random letters, with t a quarter as long as s."""
    return make_random_string("abcd", n), "abcd" * (n // 16)


def make_no_window(n):
    """A string that lacks one letter of t."""
    return make_random_string("abc", n), "abz"


def make_irrelevant_letters(n):
    """A string that consists mostly of letters that are not in a long t."""
    return "ab" * (n // 4) + make_random_string("xyz", n), "ba" * (n // 4)


class TestMinimumWindow(Drill):
    inputs = arguments(
        make_string_strategy("abA"), make_string_strategy("abA").map(lambda t: t[:3])
    )
    edges = {
        "the whole string": ("ab", "ba"),
        "t is longer": ("a", "aa"),
        "a duplicate letter in t": ("abbab", "aa"),
        "surplus letters": ("aaab", "ab"),
        "lowercase and uppercase": ("aZbz", "z"),
        "the shortest window comes first": ("abxxa", "ab"),
        "a large count": ("a" * (MAX_CACHED_INT + 1),) * 2,
        "every letter": (ascii_letters, "Za"),
    }
    time = Budget(
        on=[make_full_length_window, make_long_t, make_no_window, make_irrelevant_letters],
        sizes=(128, 2048),
    )

    def samples(self):
        return [(text[4:], text[:4]) for text in make_random_strings("abcAZ")]

    def check(self, result, s, t):
        shortest = self.reference(s, t)
        is_window = isinstance(result, str) and result in s and Counter(t) <= Counter(result)
        if not (is_window and len(result) == len(shortest)):
            expect(result, shortest)

    def allows(self, s, t):
        return all(is_valid_string(text, (1, 100_000), ascii_letters) for text in (s, t))
