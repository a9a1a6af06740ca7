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
from math import comb


def shortest_ruler(lengths: Sequence[int]) -> list[int]:
    """Return any minimum set of marks, in ascending order from 0.

    >>> shortest_ruler([1, 2, 3, 4, 5, 6]) in ([0, 1, 4, 6], [0, 2, 5, 6])
    True
    >>> len(shortest_ruler([20, 5, 15, 10, 5]))
    4
    """
    if not lengths or min(lengths) < 1:
        raise ValueError("lengths must be non-empty, and each at least 1")
    end = max(lengths)
    ends, missing = [0, end], set(lengths) - {end}
    # Iterative deepening on the number of marks: the first ruler found is optimal.
    max_marks = len(ends)
    while not (ruler := _backtrack(ends, missing, max_marks)):
        max_marks += 1
    return ruler


def _backtrack(marks: list[int], missing: set[int], max_marks: int) -> list[int] | None:
    if not missing:
        return marks
    if len(missing) > comb(max_marks, 2) - comb(len(marks), 2):
        return None  # prune: too few pairs of marks remain
    # An optimal ruler always has a next mark at a missing length from an existing one.
    candidates = {
        mark + delta for mark in marks for length in missing for delta in (length, -length)
    }
    for position in candidates:
        if position in range(marks[-1]):
            still_missing = missing - {abs(position - mark) for mark in marks}
            if ruler := _backtrack(sorted([*marks, position]), still_missing, max_marks):
                return ruler
    return None
