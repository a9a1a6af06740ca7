"""Permutation in string.

Budget: O(n) time, for n = len(s1) + len(s2).
"""


def permutation_in_string(s1: str, s2: str) -> bool:
    """Return whether some substring of `s2` is a permutation of `s1`.

    Constraints:
    - 1 <= len(s1), len(s2) <= 10**4
    - both consist of lowercase English letters

    >>> permutation_in_string("top", "teapots")  # "pot"
    True
    >>> permutation_in_string("top", "tempo")
    False
    """
    raise NotImplementedError
