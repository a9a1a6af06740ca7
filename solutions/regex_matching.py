"""Regular expression matching.

Budget: O(m·n) time, for m = len(s) and n = len(p).
"""

from functools import cache


def regex_matching(s: str, p: str) -> bool:
    """Return whether the pattern `p` matches the whole of `s`.

    A letter matches itself, and "." matches any one character. A letter or "."
    followed by "*" stands for zero or more copies of that letter or ".".

    Constraints:
    - 1 <= len(s), len(p) <= 20
    - `s` consists of lowercase English letters; `p` may also have "." and "*"
    - every "*" directly follows a letter or "."

    >>> regex_matching("seed", "sx*e*.")
    True
    >>> regex_matching("seeds", "se*d")
    False
    """

    @cache
    def matches_from(i: int, j: int) -> bool:  # top-down DP: whether p[j:] matches s[i:]
        if j == len(p):
            return i == len(s)
        first_matches = i < len(s) and p[j] in (s[i], ".")
        if p.startswith("*", j + 1):  # zero copies, or one copy and the same pattern again
            return matches_from(i, j + 2) or (first_matches and matches_from(i + 1, j))
        return first_matches and matches_from(i + 1, j + 1)

    return matches_from(0, 0)
