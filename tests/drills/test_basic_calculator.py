import re
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.basic_calculator import brute_force
from tests.drills.support.arrays import INT32, is_in_range, is_valid_string


def build_expression(choose, depth):
    """Build an expression nested up to `depth` levels; `choose` selects each option."""
    text = choose(["", "", "-"])
    for operator in choose([[""], ["", "+"], ["", "-"], ["", "-", "+"], ["", "-", "-"]]):
        term = choose(["0", "1", "2", "7", "13"] + ["()"] * 2 * depth)
        if term == "()":
            term = f"({build_expression(choose, depth - 1)})"
        text += operator + choose(["", "", " "]) + term
    return text


@st.composite
def draw_expression(draw):
    return build_expression(lambda options: draw(st.sampled_from(options)), depth=1)


def is_well_formed(s):
    """Return whether each token may follow the previous one, and the parentheses balance."""
    allowed_next = {"(": "0(-", "+": "0(", "-": "0(", "0": "+-)", ")": "+-)"}
    previous, depth = "(", 0
    for token in re.sub(r"\d+", "0", s).replace(" ", ""):
        depth += (token == "(") - (token == ")")
        if token not in allowed_next[previous] or depth < 0:
            return False
        previous = token
    return depth == 0 and previous in "0)"


def iter_intermediate_values(s):
    """Yield each literal and each running total of the well-formed expression `s`."""
    total, sign, stack = 0, 1, []
    for token in re.findall(r"\d+|\S", s):
        if token in ("+", "-"):
            sign = 1 if token == "+" else -1
        elif token == "(":
            stack.append((total, sign))
            total, sign = 0, 1
        else:
            if token == ")":
                operand, (total, sign) = total, stack.pop()
            else:
                operand = int(token)
            total += sign * operand
            yield from (operand, total)


def make_nested_parentheses(n):
    """Deeply nested parentheses."""
    return "1-(" * (n // 4) + "2" + ")" * (n // 4)


def make_adjacent_parentheses(n):
    """Many parenthesized terms, with no nesting."""
    return "-".join(["(1+2)"] * (n // 6))


def make_flat_sum(n):
    """A long sum with no parentheses."""
    return " + ".join(["12"] * (n // 5))


class TestBasicCalculator(Drill):
    inputs = arguments(draw_expression())
    oracle = brute_force
    edges = {
        "spaces around a number": " 30 ",
        "spaces everywhere": " - ( 1 + 2 ) - ( - 3 ) ",
        "redundant parentheses": "((4))",
        "a term after a closing parenthesis": "9-(1+2)+3",
        "nested subtraction": "1-(2-(3-4))",
        "every digit": "1234567890",
        "the maximum value": "2147483647",
    }
    time = Budget(on=[make_nested_parentheses, make_adjacent_parentheses, make_flat_sum])

    def samples(self):
        return [build_expression(Random(seed).choice, depth=3) for seed in range(20)]

    def allows(self, s):
        well_formed = is_valid_string(s, (1, 300_000), "0123456789+-() ") and is_well_formed(s)
        return well_formed and all(
            is_in_range(value, INT32) for value in iter_intermediate_values(s)
        )
