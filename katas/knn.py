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

You may use numpy.
"""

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
    raise NotImplementedError


def classify[L: Hashable](
    points: Sequence[Point], labels: Sequence[L], query: Point, k: int, metric: str = "euclidean"
) -> L:
    """Return the most frequent label among the k nearest neighbors.

    Break ties by the label that appears first in `nearest`'s order.

    >>> classify([(1,), (2,), (3,), (4,), (5,)], list("cbaab"), (0,), 5)
    'b'
    """
    raise NotImplementedError
