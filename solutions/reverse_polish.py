"""Evaluate reverse Polish notation.

Budget: O(n) time.
"""


def reverse_polish(tokens: list[str]) -> int:
    """Evaluate a postfix expression: each operator follows its two operands.

    Division truncates toward zero.

    Constraints:
    - 1 <= len(tokens) <= 10**4
    - a token is +, -, *, / or an integer from -200 to 200
    - the expression is valid, and never divides by zero
    - every intermediate value fits in a signed 32-bit integer

    >>> reverse_polish(["2", "9", "-", "3", "/"])  # (2 - 9) / 3
    -2
    """
    stack: list[int] = []
    for token in tokens:
        if token in ("+", "-", "*", "/"):
            right, left = stack.pop(), stack.pop()
            stack.append(_apply_operator(token, left, right))
        else:
            stack.append(int(token))
    return stack.pop()


def _apply_operator(operator: str, left: int, right: int) -> int:
    if operator == "+":
        return left + right
    if operator == "-":
        return left - right
    if operator == "*":
        return left * right
    return int(left / right)  # truncate toward zero; `//` would floor
