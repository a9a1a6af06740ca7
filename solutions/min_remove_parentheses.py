"""Minimum removals to make parentheses valid.

Budget: O(n) time.
"""


def min_remove_parentheses(s: str) -> str:
    """Remove the fewest parentheses that make `s` valid, and return the result.

    A string is valid if its parentheses can be paired so that each "(" comes
    before its ")". If several results are possible, return any of them.

    Constraints:
    - 1 <= len(s) <= 10**5
    - `s` consists of "(", ")" and lowercase English letters

    >>> min_remove_parentheses("a)b(c)d(")
    'ab(c)d'
    """
    chars = list(s)
    stack: list[int] = []  # the indices of the unmatched opening parentheses
    for i, char in enumerate(s):
        if char == "(":
            stack.append(i)
        elif char == ")":
            if stack:
                stack.pop()
            else:
                chars[i] = ""
    for i in stack:
        chars[i] = ""
    return "".join(chars)
