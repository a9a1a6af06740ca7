"""The longest common substring (最长公共子串).

A substring is contiguous: "ana" is a substring of "banana", and "bnn" is not.
The strings may be empty or contain any characters, and case matters.

Budget: O(n·m) time and O(n + m) space, for strings of lengths n and m.
"""


def longest_common_substring(a: str, b: str) -> str:
    """Return any longest string that is a substring of both `a` and `b`.

    >>> longest_common_substring("bandana", "cabana") in ("ban", "ana")
    True
    >>> longest_common_substring("interview", "printer")
    'inter'
    >>> longest_common_substring("abc", "xyz")
    ''
    """
    # dp[i][j] is the length of the longest common suffix of a[:i] and b[:j].
    # Rolling array: row i (`curr`) depends only on row i - 1 (`prev`).
    prev = [0] * (len(b) + 1)
    max_length = end = 0
    for i in range(1, len(a) + 1):
        curr = [0] * (len(b) + 1)
        for j in range(1, len(b) + 1):
            if a[i - 1] == b[j - 1]:
                curr[j] = prev[j - 1] + 1
                if curr[j] > max_length:
                    max_length, end = curr[j], i
        prev = curr
    return a[end - max_length : end]
