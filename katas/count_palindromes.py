"""Palindromic substrings.

Budget: O(n²) time.
"""


def count_palindromes(s: str) -> int:
    """Return the number of non-empty substrings of `s` that are palindromes.

    Equal substrings at different indices count separately.

    Constraints:
    - 1 <= len(s) <= 1,000
    - `s` consists of lowercase English letters

    >>> count_palindromes("noon")  # n, o, o, n, oo, noon
    6
    """
    raise NotImplementedError
