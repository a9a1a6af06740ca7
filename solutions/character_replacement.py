"""Longest repeating character replacement.

Budget: O(n) time.
"""

from collections import Counter


def character_replacement(s: str, k: int) -> int:
    """Return the maximum length of a substring of one repeated letter.

    You may first replace at most `k` characters of `s` with any letters.

    Constraints:
    - 1 <= len(s) <= 10**5
    - `s` consists of uppercase English letters
    - 0 <= k <= len(s)

    >>> character_replacement("BANANAS", 2)  # "BAAAAAS"
    5
    """
    counts: Counter[str] = Counter()
    longest = left = 0
    for right, char in enumerate(s):
        counts[char] += 1
        # Shrink the window while it needs more than k replacements.
        while right - left + 1 - max(counts.values()) > k:
            counts[s[left]] -= 1
            left += 1
        longest = max(longest, right - left + 1)
    return longest
