from itertools import product

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.valid_parentheses import brute_force
from tests.drills.support.arrays import is_valid_string, make_string_strategy

PAIRS = ["()", "[]", "{}"]


@st.composite
def draw_balanced_string(draw):
    text = ""
    for pair in draw(st.lists(st.sampled_from(PAIRS), min_size=1, max_size=5)):
        i = draw(st.integers(0, len(text)))
        text = text[:i] + pair + text[i:]
    return text


def make_nested_pairs(n):
    """Deeply nested pairs."""
    return "([{" * (n // 6) + "}])" * (n // 6)


def make_adjacent_pairs(n):
    """Adjacent pairs, with no nesting."""
    return "()[]{}" * (n // 6)


class TestValidParentheses(Drill):
    inputs = arguments(draw_balanced_string() | make_string_strategy("()[]{}"))
    oracle = brute_force
    edges = {
        "never closed": "(",
        "never opened": "]",
        "interleaved pairs": "([)]",
        "a mismatched pair after a valid one": "()(]",
        "an unmatched closing bracket inside a pair": "(])",
        "two unmatched closing brackets inside a pair": "(]])",
        "two unmatched opening brackets": "[[()",
        "two extra closing brackets": "()}}",
    }
    time = Budget(on=[make_nested_pairs, make_adjacent_pairs])

    def samples(self):
        return map("".join, product("()[]{}", repeat=2))

    def allows(self, s):
        return is_valid_string(s, (1, 10_000), "()[]{}")
