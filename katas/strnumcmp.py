"""Natural sort order (自然排序), in which "abc2" precedes "abc10".

Compare two strings from left to right:
- Where both have a run of ASCII digits, compare the runs by numeric value. A
  run may have up to 10,000 digits, too many for `int`.
- Otherwise compare by code point. A string that ends first sorts first.
- Break a tie, as between "a01" and "a1", by lexicographic order.

Budget: O(n) time for strings of n characters.
"""


def strnumcmp(a: str, b: str) -> int:
    """Return a negative number if a sorts first, positive if b does, else 0.

    >>> strnumcmp("abc2", "abc10") < 0
    True
    >>> strnumcmp("abc1", "abc#") > 0
    True
    """
    raise NotImplementedError
