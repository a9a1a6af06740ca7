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
    # 2D DP with two rows: curr[j] is the LCS length of a prefix of text1 and text2[:j].
    prev = [0] * (len(text2) + 1)
    for char1 in text1:
        curr = [0]
        for j, char2 in enumerate(text2):
            curr.append(prev[j] + 1 if char1 == char2 else max(prev[j + 1], curr[j]))
        prev = curr
    return prev[-1]
