"""Valid parenthesis string.

Budget: O(n²) time.
"""


def valid_parenthesis_string(s: str) -> bool:
    """Return whether the parentheses in `s` can be made balanced.

    Each "*" independently stands for "(", for ")" or for the empty string.

    Constraints:
    - 1 <= len(s) <= 100
    - `s` consists of "(", ")" and "*"

    >>> valid_parenthesis_string("((*)*")
    True
    >>> valid_parenthesis_string("*)(")
    False
    """
    min_open = max_open = 0  # the possible counts of unmatched "(" form a range
    for char in s:
        min_open += 1 if char == "(" else -1
        max_open += -1 if char == ")" else 1
        if max_open < 0:
            return False
        min_open = max(min_open, 0)  # discard the choices that close too many
    return min_open == 0
