"""Basic calculator II.

Budget: O(n) time.

Off limits: `eval`, `exec`, `compile`, `ast`.
"""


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
    raise NotImplementedError
