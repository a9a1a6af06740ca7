"""Edit distance.

Budget: O(m·n) time, for strings of lengths m and n.
"""


def edit_distance(word1: str, word2: str) -> int:
    """Return the minimum number of edits that turn `word1` into `word2`.

    An edit inserts, deletes or replaces one character.

    Constraints:
    - 0 <= len(word1), len(word2) <= 500
    - both strings consist of lowercase English letters

    >>> edit_distance("plant", "lends")  # "lant", "lent", "lend", "lends"
    4
    """
    raise NotImplementedError
