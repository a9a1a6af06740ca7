import re

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.basic_calculator_ii import stack_of_terms
from tests.drills.support.arrays import INT32, is_in_range

NUMBER = " *[0-9]+ *"
EXPRESSION = re.compile(f"{NUMBER}(?:[-+*/]{NUMBER})*")


@st.composite
def draw_expression(draw):
    numbers, spaces = st.sampled_from(["1", "2", "3", "7", "0", "14"]), st.sampled_from(["", " "])
    operators = draw(st.lists(st.sampled_from("+-*/"), max_size=4))
    return "".join(operator + draw(spaces) + draw(numbers) for operator in ["", *operators])


def can_evaluate_in_int32(s):
    """Return whether the well-formed `s` has neither a division by zero nor an overflow."""
    total = 0
    for sign, factors in re.findall("([-+]?)([^-+]+)", s.replace(" ", "")):
        term = 1
        for operator, digits in re.findall("([*/]?)([0-9]+)", factors):
            number = int(digits)
            if (operator, number) == ("/", 0):
                return False
            term = term // number if operator == "/" else term * number
            if not is_in_range(max(number, term), INT32):
                return False
        total += -term if sign == "-" else term
        if not is_in_range(total, INT32):
            return False
    return True


def make_long_sum(n):
    """Only additions and subtractions."""
    return "1" + " + 12 - 7" * (n // 9)


def make_long_product(n):
    """Only multiplications and divisions."""
    return "5" + "*3/3" * (n // 4)


def make_late_products(n):
    """A long sum of numbers, and then of products."""
    return "1+" * (n // 4) + "2*3-" * (n // 8) + "4"


class TestBasicCalculatorII(Drill):
    inputs = arguments(draw_expression())
    oracle = stack_of_terms
    edges = {
        "spaces around a number": " 30 ",
        "a subtracted quotient": "14-3/2",
        "a division before a multiplication": "7/2*2",
        "a multiplication before a division": "3*5/2",
        "repeated subtraction": "1-2-3",
        "a zero term": "5-0*3+0/4",
        "leading zeros": "007*02+1",
        "every digit": "1234567890",
        "the maximum value": "0-2147483647/1",
    }
    time = Budget(on=[make_long_sum, make_long_product, make_late_products])
    least_space = "1"

    def allows(self, s):
        return len(s) <= 300_000 and bool(EXPRESSION.fullmatch(s)) and can_evaluate_in_int32(s)
