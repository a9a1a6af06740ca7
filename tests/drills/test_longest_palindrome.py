from string import ascii_letters

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.longest_palindrome import brute_force
from tests.drills.support.arrays import (
    is_valid_string,
    make_random_string,
    make_random_strings,
    make_string_strategy,
)


def make_random_letters(n):
    """Four letters in random order."""
    return make_random_string("azAZ", n)


def make_sorted_letters(n):
    """Four letters, in sorted order."""
    return "".join(sorted(make_random_letters(n)))


class TestLongestPalindrome(Drill):
    inputs = arguments(make_string_strategy("abAZ"))
    oracle = brute_force
    edges = {
        "one letter": "z",
        "only pairs": "aabb",
        "lowercase and uppercase": "aA",
        "several odd counts": "aaabbbccccc",
        "every letter": ascii_letters,
    }
    time = Budget(on=[make_random_letters, make_sorted_letters], sizes=(125, 2000))

    def samples(self):
        return make_random_strings("abzABZ")

    def allows(self, s):
        return is_valid_string(s, (1, 2000), ascii_letters)
