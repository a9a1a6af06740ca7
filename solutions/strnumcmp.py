"""Natural sort order (自然排序), in which "abc2" precedes "abc10".

Compare two strings from left to right:
- Where both have a run of ASCII digits, compare the runs by numeric value. A
  run may have up to 10,000 digits, too many for `int`.
- Otherwise compare by code point. A string that ends first sorts first.
- Break a tie, as between "a01" and "a1", by lexicographic order.

Budget: O(n) time for strings of n characters.
"""

from string import digits


def strnumcmp(a: str, b: str) -> int:
    """Return a negative number if a sorts first, positive if b does, else 0.

    >>> strnumcmp("abc2", "abc10") < 0
    True
    >>> strnumcmp("abc1", "abc#") > 0
    True
    """
    i = j = 0
    while i < len(a) and j < len(b):
        if a[i] in digits and b[j] in digits:
            token_a, i = _read_number(a, i)
            token_b, j = _read_number(b, j)
        else:
            token_a, token_b = a[i], b[j]
            i, j = i + 1, j + 1
        if token_a != token_b:
            # Without leading zeros, the longer number is the greater.
            return len(token_a) - len(token_b) or _compare(token_a, token_b)
    if i < len(a) or j < len(b):
        return 1 if i < len(a) else -1
    return _compare(a, b)


def _read_number(text: str, start: int) -> tuple[str, int]:
    """Return the digit run at `start`, without leading zeros, and its end index."""
    end = start
    while end < len(text) and text[end] in digits:
        end += 1
    return text[start:end].lstrip("0"), end


def _compare(a: str, b: str) -> int:
    return (a > b) - (a < b)
