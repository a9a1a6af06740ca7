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
    raise NotImplementedError
