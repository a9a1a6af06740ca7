"""Multiply strings.

Budget: O(n²) time, for numbers of at most n digits.

Off limits: `eval`, `exec`, `ast`, `decimal`, `fractions`.
"""


def multiply_strings(num1: str, num2: str) -> str:
    """Return the product of two non-negative decimal numbers, as a string.

    You may convert a digit to an integer, but not a whole input.

    Constraints:
    - 1 <= len(num1), len(num2) <= 200
    - No input or result has a leading zero, except "0" itself.

    >>> multiply_strings("48", "205")
    '9840'
    """
    raise NotImplementedError
