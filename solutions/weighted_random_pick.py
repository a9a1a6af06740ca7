"""Random pick with weights.

Constraints:
- 1 <= len(w) <= 10,000 and 1 <= w[i] <= 100,000
- There are at most 10,000 calls.

    >>> picker = WeightedPicker([3, 1])  # 0 with probability 3/4
    >>> picker.pick_index() in (0, 1)
    True

Budget: O(log n) time per pick, after O(n) time in the constructor.
"""

import random
from bisect import bisect_right
from itertools import accumulate


class WeightedPicker:
    """Picks indices at random, each pick independent of the others."""

    def __init__(self, w: list[int]) -> None:
        """Initialize with the weight of each index."""
        self._prefix_sums = list(accumulate(w))

    def pick_index(self) -> int:
        """Return the index i with probability w[i] / sum(w)."""
        # Index i owns the w[i] integers just below its prefix sum.
        target = random.randrange(self._prefix_sums[-1])
        return bisect_right(self._prefix_sums, target)
