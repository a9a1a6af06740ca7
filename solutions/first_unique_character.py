"""First unique character in a string.

Budget: O(n) time.
"""

from collections import Counter


def first_unique_character(s: str) -> int:
    """Return the index of the first character that occurs only once, or -1.

    Constraints:
    - 1 <= len(s) <= 10**5
    - `s` consists of lowercase English letters

    >>> first_unique_character("stress")
    1
    >>> first_unique_character("noon")
    -1
    """
    counts = Counter(s)
    for i, char in enumerate(s):
        if counts[char] == 1:
            return i
    return -1
