"""Interleaving string.

Budget: O(m·n) time, for m = len(s1) and n = len(s2).
"""


def interleaving_string(s1: str, s2: str, s3: str) -> bool:
    """Return whether `s3` is an interleaving of `s1` and `s2`.

    An interleaving consists of all the characters of both strings, and keeps
    the order of each.

    Constraints:
    - 0 <= len(s1), len(s2) <= 100
    - 0 <= len(s3) <= 200
    - all strings consist of lowercase English letters

    >>> interleaving_string("tea", "top", "totepa")
    True
    >>> interleaving_string("tea", "top", "totape")
    False
    """
    raise NotImplementedError
