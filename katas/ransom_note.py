"""Ransom note.

Budget: O(n) time, where n is the total length of the strings.
"""


def ransom_note(note: str, magazine: str) -> bool:
    """Return whether `note` can be built from the letters of `magazine`.

    Each letter of `magazine` can be used at most once.

    Constraints:
    - 1 <= len(note), len(magazine) <= 10**5
    - both strings consist of lowercase English letters

    >>> ransom_note("cash", "teachers")
    True
    >>> ransom_note("soon", "snow")
    False
    """
    raise NotImplementedError
