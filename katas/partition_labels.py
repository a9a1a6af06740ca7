"""Partition labels.

Budget: O(n) time.
"""


def partition_labels(s: str) -> list[int]:
    """Split `s` into as many substrings as possible that share no letter.

    Return their lengths, from left to right.

    Constraints:
    - 1 <= len(s) <= 500
    - `s` consists of lowercase English letters

    >>> partition_labels("noonstatsup")  # "noon", "stats", "u", "p"
    [4, 5, 1, 1]
    """
    raise NotImplementedError
