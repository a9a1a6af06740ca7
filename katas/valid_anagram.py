"""Valid anagram.

Budget: O(n) time, where n is the total length of the strings.
"""


def valid_anagram(s: str, t: str) -> bool:
    """Return whether `t` is an anagram of `s`: a permutation of its letters.

    Constraints:
    - 1 <= len(s), len(t) <= 50,000
    - both strings consist of lowercase English letters

    >>> valid_anagram("dusty", "study")
    True
    >>> valid_anagram("loop", "poll")
    False
    """
    raise NotImplementedError
