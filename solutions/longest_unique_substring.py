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
    last_seen: dict[str, int] = {}
    longest = left = 0
    for right, char in enumerate(s):
        if char in last_seen:
            left = max(left, last_seen[char] + 1)  # `left` never moves backward
        last_seen[char] = right
        longest = max(longest, right - left + 1)
    return longest
