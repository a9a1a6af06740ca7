import re


def regular_expression(s: str) -> int:
    """Match the number with a regular expression, convert it with `int`, and clamp."""
    match = re.match(r" *[+-]?[0-9]+", s)
    number = int(match[0]) if match else 0
    return max(-(2**31), min(number, 2**31 - 1))
