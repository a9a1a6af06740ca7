"""Permutation in string.

Budget: O(n) time, for n = len(s1) + len(s2).
"""

from collections import Counter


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
    available = Counter(s1)  # the letters of s1 that the window has not used
    left = 0
    for right, char in enumerate(s2):
        available[char] -= 1
        while available[char] < 0:  # shrink until the window has no surplus letter
            available[s2[left]] += 1
            left += 1
        if right - left + 1 == len(s1):
            return True
    return False
