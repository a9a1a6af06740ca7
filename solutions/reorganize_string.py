"""Reorganize a string.

Budget: O(n log n) time.
"""

import heapq
from collections import Counter


def reorganize_string(s: str) -> str:
    """Return any permutation of `s` in which adjacent letters differ.

    Return "" if there is none.

    Constraints:
    - `s` has 1 to 500 lowercase English letters.

    >>> reorganize_string("oon")
    'ono'
    >>> reorganize_string("zzzy")
    ''
    """
    max_heap = [(count, letter) for letter, count in Counter(s).items()]
    heapq.heapify_max(max_heap)
    letters = []
    previous = None  # the last letter's entry stays out of the heap for one iteration
    while max_heap:
        count, letter = heapq.heappop_max(max_heap)  # greedy: the most frequent allowed letter
        letters.append(letter)
        if previous:
            heapq.heappush_max(max_heap, previous)
        previous = (count - 1, letter) if count > 1 else None
    return "" if previous else "".join(letters)
