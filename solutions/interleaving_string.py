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
    if len(s1) + len(s2) != len(s3):
        return False
    # 2D DP in one row: dp[j] is whether s1[:i] and s2[:j] interleave to s3[: i + j].
    dp = [s2[:j] == s3[:j] for j in range(len(s2) + 1)]
    for i, char1 in enumerate(s1, start=1):
        dp[0] = dp[0] and char1 == s3[i - 1]
        for j, char2 in enumerate(s2, start=1):
            char3 = s3[i + j - 1]
            dp[j] = (dp[j] and char1 == char3) or (dp[j - 1] and char2 == char3)
    return dp[-1]
