"""Valid parentheses.

Budget: O(n) time.
"""


def valid_parentheses(s: str) -> bool:
    """Return whether the brackets in `s` are balanced.

    Brackets must form pairs of the same type, opened and closed in properly
    nested order.

    Constraints:
    - 1 <= len(s) <= 10**4
    - `s` consists of the characters "()[]{}"

    >>> valid_parentheses("{[]()}")
    True
    >>> valid_parentheses("[{]}")
    False
    """
    raise NotImplementedError
