"""Longest palindromic substring.

Budget: O(n²) time.
"""


def longest_palindromic_substring(s: str) -> str:
    """Return the longest substring of `s` that is a palindrome.

    If there are several, return any. The comparison is case-sensitive.

    Constraints:
    - 1 <= len(s) <= 1,000
    - `s` consists of English letters and digits

    >>> longest_palindromic_substring("bananas")
    'anana'
    """
    raise NotImplementedError
