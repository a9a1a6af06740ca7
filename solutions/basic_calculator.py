"""Basic calculator.

Budget: O(n) time.
"""


def basic_calculator(s: str) -> int:
    """Evaluate a valid expression of integers, +, - and parentheses.

    A minus may be unary at the start or directly after "(". Spaces may appear
    anywhere except inside a number.

    Constraints:
    - 1 <= len(s) <= 300,000
    - every number and intermediate value fits in a signed 32-bit integer

    >>> basic_calculator("12 - (3 + 4)")
    5
    >>> basic_calculator("-(2 - (-8))")
    -10
    """
    total, sign, number = 0, 1, 0
    stack: list[tuple[int, int]] = []  # the total and the sign before each open parenthesis
    for char in s:
        if char.isdigit():
            number = 10 * number + int(char)
        elif char in "+-":
            total += sign * number
            sign, number = (1 if char == "+" else -1), 0
        elif char == "(":
            stack.append((total, sign))
            total, sign = 0, 1
        elif char == ")":
            number = total + sign * number  # the subexpression becomes one operand
            total, sign = stack.pop()
    return total + sign * number
