"""Distinct subsequences.

Budget: O(m·n) time, for m = len(s) and n = len(t).
"""


def distinct_subsequences(s: str, t: str) -> int:
    """Return the number of subsequences of `s` that equal `t`.

    Two subsequences are distinct if they use different indices of `s`.

    Constraints:
    - 1 <= len(s), len(t) <= 1,000
    - both strings consist of English letters, and case matters
    - the answer is less than 2³¹

    >>> distinct_subsequences("banana", "ban")  # indices 012, 014 and 034
    3
    """
    raise NotImplementedError
