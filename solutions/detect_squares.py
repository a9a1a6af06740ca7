"""Detect squares.

Constraints:
- A point is [x, y], with integers 0 <= x, y <= 1,000.
- There are at most 3,000 calls.

    >>> squares = DetectSquares()
    >>> for point in [1, 1], [1, 4], [4, 1], [4, 1]:
    ...     squares.add(point)
    >>> squares.count([4, 4]), squares.count([2, 2])
    (2, 0)

Budget: O(n) time per call, with n points stored.
"""

from collections import Counter


class DetectSquares:
    """A multiset of points in the plane."""

    def __init__(self) -> None:
        """Start with no points."""
        self._counts: Counter[tuple[int, int]] = Counter()

    def add(self, point: list[int]) -> None:
        """Store `point`. Duplicates count as different points."""
        x, y = point
        self._counts[x, y] += 1

    def count(self, point: list[int]) -> int:
        """Count the triples of stored points that form a square with `point`.

        The square must be axis-aligned, and have a positive area.
        """
        x, y = point
        total = 0
        for (x2, y2), count in self._counts.items():
            if abs(x2 - x) == abs(y2 - y) != 0:  # the opposite corner fixes the other two
                total += count * self._counts[x, y2] * self._counts[x2, y]
        return total
