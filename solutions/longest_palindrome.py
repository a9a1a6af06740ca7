"""Longest palindrome from given letters.

Budget: O(n) time.
"""

from collections import Counter


def longest_palindrome(s: str) -> int:
    """Return the length of the longest palindrome that can be built from `s`.

    Use its letters in any order, each at most once. Case matters: "a" != "A".

    Constraints:
    - 1 <= len(s) <= 2,000
    - `s` consists of lowercase and uppercase English letters

    >>> longest_palindrome("bananas")  # such as "anbna"
    5
    """
    paired = sum(count - count % 2 for count in Counter(s).values())
    has_center = paired < len(s)  # any unpaired character can be the center
    return paired + 1 if has_center else paired
