from dojo.drill import Budget, Drill, arguments
from solutions.approaches.valid_parenthesis_string import top_down_memoization

from .support.arrays import is_valid_string, make_random_strings, make_string_strategy
from .support.cases import enumerate_lists


def unmatched_open(n):
    """Stars, followed by a "(" that nothing can close."""
    return "*" * (n - 3) + "(()"


def unmatched_close(n):
    """Stars, followed by one more ")" than they can open."""
    return "*" * (n // 2 - 1) + ")" * (n // 2) + "*"


def nested_stars(n):
    """Stars inside nested parentheses."""
    return "(" * (n // 4) + "*" * (n // 2) + ")" * (n // 4)


class TestValidParenthesisString(Drill):
    inputs = arguments(make_string_strategy("()*"))
    oracle = top_down_memoization
    edges = {
        "a star cannot close a later parenthesis": "**((",
        "a star cannot open an earlier parenthesis": "))**",
        "stars with different meanings": "*)(*()*",
        "a star inside a closed pair": "(*)(()",
    }
    time = Budget(on=[unmatched_open, unmatched_close, nested_stars], sizes=(10, 100))
    best_time = "n"

    def samples(self):
        yield from map("".join, enumerate_lists("()*", 4))
        yield from (f"({text})" for text in make_random_strings("(())*"))

    def allows(self, s):
        return is_valid_string(s, length=(1, 100), alphabet="()*")
