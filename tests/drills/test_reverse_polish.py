from operator import add, mul, sub, truediv

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.reverse_polish import brute_force
from tests.drills.support.arrays import INT32, is_in_range

OPERATIONS = {"+": add, "-": sub, "*": mul, "/": truediv}
NUMBERS = set(map(str, range(-200, 201)))


def is_valid_expression(tokens):
    stack = []
    for token in tokens:
        if token in NUMBERS:
            stack.append(int(token))
        elif token in OPERATIONS and len(stack) > 1 and (token, stack[-1]) != ("/", 0):
            stack[-2:] = [int(OPERATIONS[token](*stack[-2:]))]
        else:
            return False
        if not is_in_range(stack[-1], INT32):
            return False
    return len(stack) == 1


@st.composite
def draw_expression(draw):
    numbers = st.integers(-12, 12).map(str)
    tokens = [draw(numbers)]
    for operator in draw(st.lists(st.sampled_from("+-*/"), max_size=4)):
        i = draw(st.integers(1, len(tokens)))
        tokens[i:i] = [draw(numbers), operator]
    return tokens


def make_operators_last(n):
    """All the operands, then all the operators."""
    return ["1"] * (n // 2 + 1) + ["-"] * (n // 2)


def make_alternating_tokens(n):
    """Alternating operands and operators."""
    return ["1"] + ["2", "+"] * (n // 2)


class TestReversePolish(Drill):
    inputs = arguments(draw_expression().filter(is_valid_expression))
    oracle = brute_force
    edges = {
        "one number": ["-7"],
        "a negative quotient": ["7", "-2", "/"],
        "an exact negative quotient": ["-6", "2", "/"],
        "a quotient of zero": ["-1", "5", "/"],
        "truncation of an intermediate value": ["7", "2", "/", "2", "*"],
        "the minimum and maximum operands": [
            "200",
            "-200",
            "*",
            "200",
            "*",
            "200",
            "*",
            "199",
            "/",
        ],
    }
    time = Budget(on=[make_operators_last, make_alternating_tokens], sizes=(128, 2048))

    def allows(self, tokens):
        return len(tokens) <= 10_000 and is_valid_expression(tokens)
