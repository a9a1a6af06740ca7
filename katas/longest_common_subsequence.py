"""Longest common subsequence.

Budget: O(m·n) time, for strings of lengths m and n.
"""


def longest_common_subsequence(text1: str, text2: str) -> int:
    """Return the length of the longest subsequence of both strings.

    A subsequence keeps the order of a string, but need not be contiguous.

    Constraints:
    - 1 <= len(text1), len(text2) <= 1,000
    - both strings consist of lowercase English letters

    >>> longest_common_subsequence("planet", "palette")  # "plet"
    4
    """
    raise NotImplementedError
