"""The shortest circular subarray that contains every color (珠子问题).

The beads of a necklace form a circular array, so a subarray may wrap around.
- There are at most 1,000,000 beads, of at most 10 colors.
- A color is any hashable value.

Budget: O(m) time for m beads.
"""

from collections import Counter
from collections.abc import Hashable, Sequence


def shortest_window(beads: Sequence[Hashable]) -> tuple[int, int]:
    """Return (start, length) of any shortest subarray with every color.

    `start` is an index. Return (0, 0) if `beads` is empty. Do not modify it.

    >>> shortest_window("rrgbbb")
    (1, 3)
    >>> shortest_window("bbggggr")
    (5, 3)
    """
    m, color_count = len(beads), len(set(beads))
    best_start, best_length = 0, m
    counts: Counter[Hashable] = Counter()
    left = 0
    for right in range(2 * m):  # sliding window; the second pass covers the wraparound
        counts[beads[right % m]] += 1
        while counts[beads[left % m]] > 1:  # the leftmost bead is redundant
            counts[beads[left % m]] -= 1
            left += 1
        length = right - left + 1
        if len(counts) == color_count and length < best_length:
            # Each window occurs first with left < m, so best_start is a valid index.
            best_start, best_length = left, length
    return best_start, best_length
