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
    longest = 0
    stack = [-1]  # a boundary, then the indices of the unmatched opening parentheses
    for i, char in enumerate(s):
        if char == "(":
            stack.append(i)
        elif len(stack) > 1:
            stack.pop()
            longest = max(longest, i - stack[-1])  # everything after the top is matched
        else:
            stack[0] = i  # no valid substring contains this index
    return longest
