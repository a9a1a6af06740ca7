"""Longest common prefix.

Budget: O(n·m) time, for n strings of length at most m.
"""


def longest_common_prefix(strs: list[str]) -> str:
    """Return the longest string that is a prefix of every one of `strs`.

    Constraints:
    - 1 <= len(strs) <= 200
    - 0 <= len(strs[i]) <= 200
    - the strings consist of lowercase English letters

    >>> longest_common_prefix(["stream", "string", "strong"])
    'str'
    >>> longest_common_prefix(["heap", "cheap"])
    ''
    """
    first = strs[0]
    for i, char in enumerate(first):  # vertical scan: one index of every string at a time
        for word in strs:
            if i == len(word) or word[i] != char:
                return first[:i]
    return first
