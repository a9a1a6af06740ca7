"""Split a string into words.

Budget: O(n³) time, for n letters in `s` and a given list of words.
"""


def word_break(s: str, word_dict: list[str]) -> bool:
    """Return whether `s` is some of the words, written one after another.

    A word may be used any number of times. `s` has 1 to 300 letters. There
    are 1 to 1,000 different words, of 1 to 20 letters. All run from a to z.

    >>> word_break("bandana", ["band", "ban", "a", "dan"])
    True
    >>> word_break("bandana", ["band", "ban", "an"])
    False
    """
    raise NotImplementedError
