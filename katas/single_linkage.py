"""Single-linkage agglomerative clustering (单链接聚类).

Start with each of n >= 1 points as its own cluster, and repeatedly merge any
two closest clusters. The distance between two clusters is the minimum
Euclidean distance between a point of one and a point of the other.

- Points may coincide, or be close together but far from the origin.
- The tolerance is 1e-9. Do not modify the points.

    >>> points = [(0, 0), (9, 4), (2, 0), (6, 0), (3, 0)]
    >>> merge_distances(points)
    [1.0, 2.0, 3.0, 5.0]
    >>> single_linkage(points, 2)
    [0, 1, 0, 0, 0]

Budget: O(n²) time, for up to 5,000 points in a few dimensions.

You may use numpy.
"""

from collections.abc import Sequence

type Point = Sequence[float]


def merge_distances(points: Sequence[Point]) -> list[float]:
    """Return the distance of each merge, in order, down to one cluster."""
    raise NotImplementedError


def single_linkage(points: Sequence[Point], k: int) -> list[int]:
    """Stop at k clusters, 1 <= k <= n, and return each point's label.

    Label the clusters from 0 to k - 1, in any order.
    """
    raise NotImplementedError
