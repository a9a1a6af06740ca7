"""Rotting oranges.

Budget: O(rows·cols) time.
"""


def rotting_oranges(grid: list[list[int]]) -> int:
    """Return the minutes until no orange is fresh, or -1 if impossible.

    Each minute, every fresh orange that is horizontally or vertically
    adjacent to a rotten one becomes rotten.

    Constraints:
    - 1 <= rows, cols <= 10
    - Each cell is 0 (empty), 1 (fresh) or 2 (rotten).

    >>> rotting_oranges([[2, 1, 0], [0, 1, 1]])
    3
    >>> rotting_oranges([[2, 0, 1]])
    -1
    """
    raise NotImplementedError
