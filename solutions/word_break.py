"""Word break.

Budget: O(n³) time, for n = len(s) and a fixed dictionary.
"""


def word_break(s: str, word_dict: list[str]) -> bool:
    """Return whether `s` can be segmented into words from `word_dict`.

    A word may be used any number of times.

    Constraints:
    - 1 <= len(s) <= 300
    - 1 <= len(word_dict) <= 1,000, and the words are distinct
    - 1 <= len(word_dict[i]) <= 20
    - all strings consist of lowercase English letters

    >>> word_break("bandana", ["band", "ban", "a", "dan"])
    True
    >>> word_break("bandana", ["band", "ban", "an"])
    False
    """
    reachable = {0}  # bottom-up DP: the lengths of the prefixes that can be segmented
    for start in range(len(s)):
        if start in reachable:
            for word in word_dict:
                if s.startswith(word, start):
                    reachable.add(start + len(word))
    return len(s) in reachable
