from dojo.drill import Budget, Drill, arguments
from solutions.approaches.longest_valid_parentheses import brute_force
from tests.drills.support.arrays import is_valid_string, make_random_strings, make_string_strategy
from tests.drills.support.parentheses import PARENTHESES_SHAPES


def make_separated_pairs(n):
    """Pairs that are separated by unmatched opening parentheses."""
    return "(()" * (n // 3)


class TestLongestValidParentheses(Drill):
    inputs = arguments(make_string_strategy("()", min_size=0))
    oracle = brute_force
    edges = {
        "the empty string": "",
        "no pair": ")(",
        "the balance never returns to 0": "(()",
        "an unmatched opening parenthesis between pairs": "()(()",
        "an unmatched closing parenthesis between pairs": "())()",
        "a pair before a nested one": "()(())",
    }
    time = Budget(on=[*PARENTHESES_SHAPES, make_separated_pairs], sizes=(128, 2048))

    def samples(self):
        return make_random_strings("()")

    def allows(self, s):
        return is_valid_string(s, length=(0, 30_000), alphabet="()")
