"""Regular expression matching.

Budget: O(m·n) time, for m = len(s) and n = len(p).

Off limits: `re`.
"""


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
    raise NotImplementedError
