"""k-means clustering (k 均值聚类).

Choose k centroids for n points in d dimensions to minimize the inertia: the
sum of squared distances to the nearest centroid. A clustering is a pair
(centers, labels), where labels[i] is the index of point i's centroid.

- Points may be close together but far from the origin.
- All randomness comes from `rng`. Do not modify the arguments.

Budget: O(n·k·d) time per iteration of `lloyd`, and for all of k-means++.
"""

import math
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
    if not points or not centers:
        raise ValueError("points and centers must be non-empty")
    labels = _assign_labels(points, centers)
    for _ in range(max_iter):
        clusters: list[list[Point]] = [[] for _ in centers]
        for point, label in zip(points, labels):
            clusters[label].append(point)
        centers = [
            _compute_centroid(cluster) if cluster else old
            for cluster, old in zip(clusters, centers)
        ]
        prev_labels, labels = labels, _assign_labels(points, centers)
        if labels == prev_labels:
            break
    return list(centers), labels


def kmeans_plus_plus(points: Sequence[Point], k: int, rng: random.Random) -> list[Point]:
    """Sample k initial centroids from the points, by k-means++.

    Sample the first uniformly, and each next with probability proportional to
    its squared distance from the nearest centroid so far. At least k points
    are distinct.

    >>> sorted(kmeans_plus_plus([(0,), (0,), (0,), (7,)], 2, random.Random(0)))
    [(0,), (7,)]
    """
    if not 1 <= k <= len(set(map(tuple, points))):
        raise ValueError("k must be from 1 to the number of distinct points")
    centers = [rng.choice(points)]
    weights = [_squared_distance(point, centers[0]) for point in points]
    while len(centers) < k:
        [new_center] = rng.choices(points, weights)
        centers.append(new_center)
        # Only the new centroid can lower a point's minimum distance: O(n·d) per centroid.
        weights = [
            min(weight, _squared_distance(point, new_center))
            for point, weight in zip(points, weights)
        ]
    return centers


def kmeans(points: Sequence[Point], k: int, rng: random.Random, restarts: int = 10) -> Clustering:
    """Run k-means++ and `lloyd` `restarts` times; keep the lowest inertia.

    >>> kmeans([(0, 0), (0, 2), (9, 0), (9, 2)], 2, random.Random(0))
    ([(9.0, 1.0), (0.0, 1.0)], [1, 1, 0, 0])
    """

    def compute_inertia(clustering: Clustering) -> float:
        centers, labels = clustering
        return sum(_squared_distance(point, centers[label]) for point, label in zip(points, labels))

    runs = (lloyd(points, kmeans_plus_plus(points, k, rng)) for _ in range(restarts))
    return min(runs, key=compute_inertia)


def _assign_labels(points: Sequence[Point], centers: Sequence[Point]) -> list[int]:
    rows = ([_squared_distance(point, center) for center in centers] for point in points)
    return [row.index(min(row)) for row in rows]


def _compute_centroid(points: Sequence[Point]) -> Point:
    return tuple(sum(axis) / len(points) for axis in zip(*points))


def _squared_distance(a: Point, b: Point) -> float:
    return math.dist(a, b) ** 2  # raises the ValueError for unequal dimensions
