"""The ruler with the fewest marks (刻度尺).

A ruler measures a length if two of its marks are that far apart. Measure all
of `lengths` with a ruler of length `max(lengths)`. Its ends count as marks.
- Each length is from 1 to 1,000,000, and duplicates are allowed.
- Seven marks always suffice. Where 6 or 7 are needed, each pair of marks
  measures a different one of the lengths.

Budget: O(1) time in the magnitude of the lengths. For 7 marks you get a few
million steps, too few to try every ruler of 6. Do not modify `lengths`.
"""

from collections.abc import Sequence


def shortest_ruler(lengths: Sequence[int]) -> list[int]:
    """Return any minimum set of marks, in ascending order from 0.

    >>> shortest_ruler([1, 2, 3, 4, 5, 6]) in ([0, 1, 4, 6], [0, 2, 5, 6])
    True
    >>> len(shortest_ruler([20, 5, 15, 10, 5]))
    4
    """
    raise NotImplementedError
