"""Longest substring without repeating characters.

Budget: O(n) time. Rescanning from every start index is too slow.
"""


def longest_unique_substring(s: str) -> int:
    """Return the length of the longest substring with no repeated character.

    Constraints:
    - 0 <= len(s) <= 10**5
    - `s` consists of printable ASCII characters

    >>> longest_unique_substring("bookkeeper")  # "per"
    3
    """
    raise NotImplementedError
