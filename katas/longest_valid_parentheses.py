"""Longest valid parentheses.

Budget: O(n) time.
"""


def longest_valid_parentheses(s: str) -> int:
    """Return the length of the longest valid substring of `s`.

    A string is valid if its parentheses can be paired so that each "(" comes
    before its ")".

    Constraints:
    - 0 <= len(s) <= 30,000
    - `s` consists of "(" and ")"

    >>> longest_valid_parentheses("())(())()(")  # "(())()"
    6
    """
    raise NotImplementedError
