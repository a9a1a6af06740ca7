"""Minimum additions to make parentheses valid.

Budget: O(n) time.
"""


def min_add_parentheses(s: str) -> int:
    """Return the minimum number of parentheses to insert to make `s` valid.

    You may insert at any index. A string is valid if its parentheses can be
    paired so that each "(" comes before its ")".

    Constraints:
    - 1 <= len(s) <= 1,000
    - `s` consists of "(" and ")"

    >>> min_add_parentheses(")(()")  # "()(())"
    2
    """
    unmatched_open = unmatched_close = 0  # a stack of identical items needs only its size
    for char in s:
        if char == "(":
            unmatched_open += 1
        elif unmatched_open:
            unmatched_open -= 1
        else:
            unmatched_close += 1
    return unmatched_open + unmatched_close
