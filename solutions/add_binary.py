"""Add binary.

Budget: O(n) time, for n = len(a) + len(b).
"""

from itertools import zip_longest


def add_binary(a: str, b: str) -> str:
    """Return the sum of two binary strings, as a binary string.

    Constraints:
    - 1 <= len(a), len(b) <= 10,000
    - no input or result has a leading zero, except "0" itself

    >>> add_binary("1101", "110")
    '10011'
    """
    digits = []  # least significant first
    carry = 0
    for bit_a, bit_b in zip_longest(reversed(a), reversed(b), fillvalue="0"):
        carry, digit = divmod(int(bit_a) + int(bit_b) + carry, 2)
        digits.append(str(digit))
    if carry:
        digits.append("1")
    return "".join(reversed(digits))
