"""The shortest circular subarray that contains every color (珠子问题).

The beads of a necklace form a circular array, so a subarray may wrap around.
- There are at most 1,000,000 beads, of at most 10 colors.
- A color is any hashable value.

Budget: O(m) time for m beads.
"""

from collections.abc import Hashable, Sequence


def shortest_window(beads: Sequence[Hashable]) -> tuple[int, int]:
    """Return (start, length) of any shortest subarray with every color.

    `start` is an index. Return (0, 0) if `beads` is empty. Do not modify it.

    >>> shortest_window("rrgbbb")
    (1, 3)
    >>> shortest_window("bbggggr")
    (5, 3)
    """
    raise NotImplementedError
