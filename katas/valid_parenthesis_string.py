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
    raise NotImplementedError
