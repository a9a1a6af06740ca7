from dojo.drill import Budget, Drill, arguments
from solutions.approaches.min_add_parentheses import brute_force
from tests.drills.support.arrays import is_valid_string, make_random_strings, make_string_strategy
from tests.drills.support.parentheses import PARENTHESES_SHAPES


class TestMinAddParentheses(Drill):
    inputs = arguments(make_string_strategy("()"))
    oracle = brute_force
    edges = {
        "already valid": "(())()",
        "equal counts in the wrong order": "))((",
        "only opening parentheses": "(((",
        "unmatched on both sides of a pair": ")()(",
    }
    time = Budget(on=PARENTHESES_SHAPES, sizes=(60, 960))
    least_space = "1"

    def samples(self):
        return make_random_strings("()")

    def allows(self, s):
        return is_valid_string(s, length=(1, 1000), alphabet="()")
