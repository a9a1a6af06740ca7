"""Minimum window substring.

Budget: O(n) time, where n is the total length of the strings.
"""

from collections import Counter


def minimum_window(s: str, t: str) -> str:
    """Return a shortest substring of `s` that contains every letter of `t`.

    Duplicates in `t` count, and order does not. Return "" if there is none.

    Constraints:
    - 1 <= len(s), len(t) <= 10**5
    - both strings consist of lowercase and uppercase English letters

    >>> minimum_window("mississippi", "sps")
    'ssip'
    >>> minimum_window("miss", "mm")
    ''
    """
    needed = Counter(t)  # negative for a character that the window has in surplus
    missing = len(t)
    best: range | None = None
    left = 0
    for right, char in enumerate(s):
        if needed[char] > 0:
            missing -= 1
        needed[char] -= 1
        while missing == 0:
            if best is None or right - left + 1 < len(best):
                best = range(left, right + 1)
            needed[s[left]] += 1
            if needed[s[left]] > 0:
                missing += 1
            left += 1
    return s[best.start : best.stop] if best else ""
