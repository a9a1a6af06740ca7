"""Multiply strings.

Budget: O(n²) time, for numbers of at most n digits.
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
    columns = [0] * (len(num1) + len(num2))  # least significant first
    for i, digit1 in enumerate(reversed(num1)):
        for j, digit2 in enumerate(reversed(num2)):
            columns[i + j] += int(digit1) * int(digit2)

    digits, carry = [], 0
    for column in columns:
        carry, digit = divmod(column + carry, 10)
        digits.append(str(digit))
    return "".join(reversed(digits)).lstrip("0") or "0"
