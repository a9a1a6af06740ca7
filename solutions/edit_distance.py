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
    # 2D DP with two rows: curr[j] is the distance from word1[:i] to word2[:j].
    prev = list(range(len(word2) + 1))
    for i, char1 in enumerate(word1, start=1):
        curr = [i]
        for j, char2 in enumerate(word2, start=1):
            if char1 == char2:
                curr.append(prev[j - 1])
            else:
                curr.append(1 + min(curr[j - 1], prev[j], prev[j - 1]))  # insert, delete, replace
        prev = curr
    return prev[-1]
