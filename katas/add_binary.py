"""Add binary.

Budget: O(n) time, for n = len(a) + len(b).
"""


def add_binary(a: str, b: str) -> str:
    """Return the sum of two binary strings, as a binary string.

    Constraints:
    - 1 <= len(a), len(b) <= 10,000
    - no input or result has a leading zero, except "0" itself

    >>> add_binary("1101", "110")
    '10011'
    """
    raise NotImplementedError
