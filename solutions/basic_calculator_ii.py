"""Basic calculator II.

Budget: O(n) time.
"""

from itertools import chain


def basic_calculator_ii(s: str) -> int:
    """Evaluate a valid expression of non-negative integers, +, -, * and /.

    The usual precedence applies, and division truncates toward zero. There
    are no parentheses, unary operators or divisions by zero. Spaces may
    appear anywhere except inside a number.

    Constraints:
    - 1 <= len(s) <= 300,000
    - every number and intermediate value fits in a signed 32-bit integer

    >>> basic_calculator_ii("20 - 7/2 * 4")
    8
    """
    total = term = number = 0  # only the last term can still change, so no stack is needed
    operator = "+"  # the one before `number`
    for char in chain(s, "+"):  # the sentinel flushes the last number
        if char.isdigit():
            number = 10 * number + int(char)
        elif char != " ":
            if operator == "*":
                term *= number
            elif operator == "/":
                term = int(term / number)  # // would round a negative term down
            else:
                total += term
                term = number if operator == "+" else -number
            operator, number = char, 0
    return total + term
