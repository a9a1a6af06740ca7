"""k-nearest neighbors (k 近邻).

Classify a query by majority vote of its k nearest neighbors among n training
points.

- 1 <= k <= n, and `metric` is "euclidean" or "manhattan".
- Points may be close together but far from the origin.
- Do not modify the arguments.

    >>> films = [(3, 104), (2, 100), (1, 81), (101, 10), (99, 5), (98, 2)]
    >>> classify(films, ["romance"] * 3 + ["action"] * 3, (18, 90), k=3)
    'romance'

Budget: O(n·d + n log n) time, in d dimensions, whatever k is.
"""

import math
from collections import Counter
from collections.abc import Hashable, Sequence

type Point = Sequence[float]


def nearest(points: Sequence[Point], query: Point, k: int, metric: str = "euclidean") -> list[int]:
    """Return the indices of the k nearest neighbors, nearest first.

    Break ties in distance by the lower index.

    >>> nearest([(3, 0), (2, 2), (0, 3)], (0, 0), 2)
    [1, 0]
    >>> nearest([(3, 0), (2, 2), (0, 3)], (0, 0), 2, "manhattan")
    [0, 2]
    """
    if not 1 <= k <= len(points):
        raise ValueError(f"k must be from 1 to {len(points)}")
    if any(len(point) != len(query) for point in points):
        raise ValueError("points and query must have the same dimension")
    if metric not in ("euclidean", "manhattan"):
        raise ValueError(f"unknown metric {metric!r}")
    distance = math.dist if metric == "euclidean" else _manhattan
    # The sort is stable, so equal distances stay in order of index.
    return sorted(range(len(points)), key=lambda i: distance(points[i], query))[:k]


def classify[L: Hashable](
    points: Sequence[Point], labels: Sequence[L], query: Point, k: int, metric: str = "euclidean"
) -> L:
    """Return the most frequent label among the k nearest neighbors.

    Break ties by the label that appears first in `nearest`'s order.

    >>> classify([(1,), (2,), (3,), (4,), (5,)], list("cbaab"), (0,), 5)
    'b'
    """
    if len(labels) != len(points):
        raise ValueError("points and labels must have the same length")
    votes = Counter(labels[i] for i in nearest(points, query, k, metric))
    # A Counter keeps insertion order, and `max` returns the first of tied labels.
    return max(votes, key=lambda label: votes[label])


def _manhattan(a: Point, b: Point) -> float:
    return sum(abs(x - y) for x, y in zip(a, b))
