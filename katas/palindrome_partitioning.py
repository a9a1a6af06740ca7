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
    raise NotImplementedError
