from string import ascii_lowercase

from dojo.drill import Budget, Drill, arguments
from tests.drills.support.arrays import is_valid_string, make_random_strings, make_string_strategy
from tests.drills.support.parentheses import PARENTHESES_SHAPES, is_balanced


def is_subsequence(part, text):
    remaining = iter(text)
    return all(char in remaining for char in part)


def make_unmatched_among_letters(n):
    """Letters between parentheses that are all unmatched."""
    return "a)" * (n // 4) + "(b" * (n // 4)


class TestMinRemoveParentheses(Drill):
    inputs = arguments(make_string_strategy("()ab"))
    edges = {
        "nothing remains": "))((",
        "no parentheses": ascii_lowercase,
        "the last opening parenthesis is unmatched": "(a)(",
        "several results": "(a(b)c",
        "unmatched on both sides of a pair": ")(a)(",
    }
    time = Budget(on=[make_unmatched_among_letters, *PARENTHESES_SHAPES], sizes=(128, 2048))

    def check(self, result, s):
        assert isinstance(result, str), "the result is not a string"
        assert is_subsequence(result, s), "the result is not a subsequence of s"
        assert sum(map(str.isalpha, result)) == sum(map(str.isalpha, s)), "a letter was removed"
        assert is_balanced(result), "the result has an unmatched parenthesis"
        expected = self.reference(s)
        assert len(result) == len(expected), f"{expected!r} takes fewer removals"

    def samples(self):
        return make_random_strings("(())az")

    def allows(self, s):
        return is_valid_string(s, length=(1, 100_000), alphabet="()" + ascii_lowercase)
