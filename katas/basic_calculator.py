"""Basic calculator.

Budget: O(n) time.

Off limits: `eval`, `exec`, `compile`, `ast`.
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
    raise NotImplementedError
