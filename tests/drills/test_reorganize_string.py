from collections import Counter
from itertools import pairwise
from string import ascii_lowercase

from dojo.drill import Budget, Drill, arguments, expect
from dojo.drill.shapes import random_letters
from tests.drills.support.arrays import is_valid_string, make_random_strings, make_string_strategy


def make_two_runs(n):
    """A run of one letter, then an equally long run of another."""
    return "a" * (n // 2) + "b" * (n - n // 2)


def make_impossible(n):
    """One letter that fills just over half of the string."""
    other_count = n // 2 - 1
    return ("abcd" * n)[:other_count] + "z" * (n - other_count)


class TestReorganizeString(Drill):
    inputs = arguments(make_string_strategy("abz"))
    edges = {
        "one letter": "a",
        "two equal letters": "aa",
        "the most frequent letter must come first": "abzzz",
        "the whole alphabet": ascii_lowercase,
    }
    time = Budget(on=[random_letters, make_two_runs, make_impossible], sizes=(30, 500))

    def samples(self):
        return make_random_strings("aabbcmzzzzz")

    def check(self, result, s):
        if 2 * max(Counter(s).values()) > len(s) + 1:
            expect(result, "", "every permutation has equal adjacent letters")
            return
        assert isinstance(result, str), "the result is not a string"
        assert result, f"a valid permutation exists, such as {self.reference(s)!r}"
        assert Counter(result) == Counter(s), "the result is not a permutation of `s`"
        for index, (left, right) in enumerate(pairwise(result)):
            assert left != right, f"the letters at indices {index} and {index + 1} are equal"

    def allows(self, s):
        return is_valid_string(s, length=(1, 500))
