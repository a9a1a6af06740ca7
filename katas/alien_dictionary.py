"""Alien dictionary.

Budget: O(n) time, for n letters in total.
"""


def alien_dictionary(words: list[str]) -> str:
    """Return an alphabet under which `words` is sorted, or "" if none.

    List each letter of the words exactly once; any valid order is accepted.
    Sorting is lexicographic, so a word comes before any longer word that
    starts with it.

    Constraints:
    - There are 1 to 100 words, each of 1 to 100 lowercase English letters.

    >>> alien_dictionary(["tn", "ta", "ak", "n"])
    ''
    >>> alien_dictionary(["ta", "tn", "nt", "nn", "nnt", "nna"])
    'tan'
    """
    raise NotImplementedError
