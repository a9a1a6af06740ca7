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


class DetectSquares:
    """A multiset of points in the plane."""

    def __init__(self) -> None:
        """Start with no points."""
        raise NotImplementedError

    def add(self, point: list[int]) -> None:
        """Store `point`. Duplicates count as different points."""
        raise NotImplementedError

    def count(self, point: list[int]) -> int:
        """Count the triples of stored points that form a square with `point`.

        The square must be axis-aligned, and have a positive area.
        """
        raise NotImplementedError
