"""Group anagrams.

Budget: O(n) time, where n is the total length of the strings.
"""

from collections import defaultdict


def group_anagrams(words: list[str]) -> list[list[str]]:
    """Group the strings that are anagrams of each other, keeping duplicates.

    The groups, and the strings within a group, may be in any order.

    Constraints:
    - 1 <= len(words) <= 10**4
    - each string has 0 to 100 lowercase English letters

    >>> group_anagrams(["stop", "art", "pots", "tar", "sea"])
    [['stop', 'pots'], ['art', 'tar'], ['sea']]
    """
    groups: defaultdict[tuple[int, ...], list[str]] = defaultdict(list)
    for word in words:
        counts = [0] * 26
        for char in word:
            counts[ord(char) - ord("a")] += 1
        groups[tuple(counts)].append(word)  # a tuple is hashable; a list is not
    return list(groups.values())
