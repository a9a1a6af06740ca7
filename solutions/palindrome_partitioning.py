"""Palindrome partitioning.

Budget: O(n·2^n) time.
"""


def palindrome_partitioning(s: str) -> list[list[str]]:
    """Return every way to split `s` into non-empty palindromes.

    Each partition lists its substrings from left to right. The partitions
    may be in any order.

    Constraints:
    - s has 1 to 16 lowercase English letters.

    >>> sorted(palindrome_partitioning("noon"))
    [['n', 'o', 'o', 'n'], ['n', 'oo', 'n'], ['noon']]
    """
    result: list[list[str]] = []
    path: list[str] = []

    def backtrack(start: int) -> None:
        if start == len(s):
            result.append(path.copy())
        for end in range(start + 1, len(s) + 1):
            substring = s[start:end]
            if substring == substring[::-1]:  # any other prefix is pruned
                path.append(substring)
                backtrack(end)
                path.pop()

    backtrack(0)
    return result
