"""Longest palindrome from given letters.

Budget: O(n) time.
"""


def longest_palindrome(s: str) -> int:
    """Return the length of the longest palindrome that can be built from `s`.

    Use its letters in any order, each at most once. Case matters: "a" != "A".

    Constraints:
    - 1 <= len(s) <= 2,000
    - `s` consists of lowercase and uppercase English letters

    >>> longest_palindrome("bananas")  # such as "anbna"
    5
    """
    raise NotImplementedError
