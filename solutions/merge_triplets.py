"""Merge triplets to form a target.

Budget: O(n) time, for n triplets.
"""


def merge_triplets(triplets: list[list[int]], target: list[int]) -> bool:
    """Return whether zero or more merges can make some triplet equal `target`.

    A merge picks two triplets, and replaces one of them with their elementwise
    maximum: [1, 6, 2] and [4, 3, 2] give [4, 6, 2].

    Constraints:
    - 1 <= len(triplets) <= 100,000
    - each triplet, and `target`, has three integers from 1 to 1,000

    >>> merge_triplets([[1, 6, 2], [9, 1, 5], [4, 3, 5]], [4, 6, 5])
    True
    >>> merge_triplets([[1, 6, 2], [4, 7, 5]], [4, 6, 5])
    False
    """
    merged = [0, 0, 0]
    for triplet in triplets:
        # Greedy: a merge never lowers a value, so take every triplet that stays within target.
        if all(value <= limit for value, limit in zip(triplet, target)):
            merged = [max(pair) for pair in zip(merged, triplet)]
    return merged == target
