"""Group anagrams.

Budget: O(n) time, where n is the total length of the strings.
"""


def group_anagrams(words: list[str]) -> list[list[str]]:
    """Group the strings that are anagrams of each other, keeping duplicates.

    The groups, and the strings within a group, may be in any order.

    Constraints:
    - 1 <= len(words) <= 10**4
    - each string has 0 to 100 lowercase English letters

    >>> group_anagrams(["stop", "art", "pots", "tar", "sea"])
    [['stop', 'pots'], ['art', 'tar'], ['sea']]
    """
    raise NotImplementedError
