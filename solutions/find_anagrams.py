"""Find all anagrams in a string.

Budget: O(n) time, where n is the total length of the strings.
"""

from collections import Counter


def find_anagrams(s: str, p: str) -> list[int]:
    """Return the start indices of all anagrams of `p` in `s`, in any order.

    Constraints:
    - 1 <= len(s), len(p) <= 30,000
    - both strings consist of lowercase English letters

    >>> find_anagrams("stopspot", "post")
    [0, 1, 4]
    """
    remaining = Counter(p)  # the counts of `p` minus the counts of the window
    starts = []
    left = 0
    for right, char in enumerate(s):
        remaining[char] -= 1
        while remaining[char] < 0:
            remaining[s[left]] += 1
            left += 1
        if right - left + 1 == len(p):  # same length and no surplus, so an anagram
            starts.append(left)
    return starts
