"""Minimum cost to connect all points.

Budget: O(n² log n) time.
"""


def connect_points(points: list[list[int]]) -> int:
    """Return the minimum total cost of edges that connect all the points.

    An edge between [x1, y1] and [x2, y2] costs their Manhattan distance,
    |x1 - x2| + |y1 - y2|. Every two points must be joined by a path.

    Constraints:
    - There are 1 to 1,000 distinct points.
    - -1,000,000 <= x, y <= 1,000,000

    >>> connect_points([[0, 0], [4, 1], [1, 2], [1, -3]])
    11
    """
    raise NotImplementedError
