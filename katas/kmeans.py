"""k-means clustering (k 均值聚类).

Choose k centroids for n points in d dimensions to minimize the inertia: the
sum of squared distances to the nearest centroid. A clustering is a pair
(centers, labels), where labels[i] is the index of point i's centroid.

- Points may be close together but far from the origin.
- All randomness comes from `rng`. Do not modify the arguments.

Budget: O(n·k·d) time per iteration of `lloyd`, and for all of k-means++.

You may use numpy.
"""

import random
from collections.abc import Sequence

type Point = Sequence[float]
type Clustering = tuple[list[Point], list[int]]


def lloyd(points: Sequence[Point], centers: Sequence[Point], max_iter: int = 300) -> Clustering:
    """Run Lloyd's algorithm from the initial centroids `centers`.

    Assign each point to its nearest centroid (ties go to the lower index),
    then update each centroid to its cluster's mean; an empty cluster keeps
    its centroid. Stop when no label changes, or after `max_iter` updates. The
    labels must be the assignment to the returned centroids.

    >>> lloyd([(0,), (2,), (3,), (10,)], [(0,), (2,)], max_iter=1)
    ([(0.0,), (5.0,)], [0, 0, 1, 1])
    >>> lloyd([(1,), (1,), (4,)], [(1,), (1,)])
    ([(4.0,), (1.0,)], [1, 1, 0])
    """
    raise NotImplementedError


def kmeans_plus_plus(points: Sequence[Point], k: int, rng: random.Random) -> list[Point]:
    """Sample k initial centroids from the points, by k-means++.

    Sample the first uniformly, and each next with probability proportional to
    its squared distance from the nearest centroid so far. At least k points
    are distinct.

    >>> sorted(kmeans_plus_plus([(0,), (0,), (0,), (7,)], 2, random.Random(0)))
    [(0,), (7,)]
    """
    raise NotImplementedError


def kmeans(points: Sequence[Point], k: int, rng: random.Random, restarts: int = 10) -> Clustering:
    """Run k-means++ and `lloyd` `restarts` times; keep the lowest inertia.

    >>> kmeans([(0, 0), (0, 2), (9, 0), (9, 2)], 2, random.Random(0))
    ([(9.0, 1.0), (0.0, 1.0)], [1, 1, 0, 0])
    """
    raise NotImplementedError
