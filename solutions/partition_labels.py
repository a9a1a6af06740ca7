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
    last_index = {char: i for i, char in enumerate(s)}
    lengths = []
    start = end = 0
    for i, char in enumerate(s):
        end = max(end, last_index[char])
        if i == end:  # greedy: split as soon as no letter of this part occurs later
            lengths.append(end - start + 1)
            start = end + 1
    return lengths
