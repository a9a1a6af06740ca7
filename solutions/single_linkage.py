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
"""

import math
from collections.abc import Sequence
from itertools import count

type Point = Sequence[float]
type _Edge = tuple[float, int, int]  # length, parent, child


def merge_distances(points: Sequence[Point]) -> list[float]:
    """Return the distance of each merge, in order, down to one cluster."""
    return sorted(length for length, _, _ in _build_mst(points))


def single_linkage(points: Sequence[Point], k: int) -> list[int]:
    """Stop at k clusters, 1 <= k <= n, and return each point's label.

    Label the clusters from 0 to k - 1, in any order.
    """
    n = len(points)
    if not 1 <= k <= n:
        raise ValueError(f"k must be from 1 to {n}")
    # The merges are the edges of a minimum spanning tree, shortest first.
    tree = _build_mst(points)
    merges = set(sorted(tree)[: n - k])
    labels, new_labels = {0: 0}, count(1)
    for edge in tree:  # a parent comes before its children
        _, parent, child = edge
        labels[child] = labels[parent] if edge in merges else next(new_labels)
    return [labels[i] for i in range(n)]


def _build_mst(points: Sequence[Point]) -> list[_Edge]:
    if len({len(point) for point in points}) != 1:
        raise ValueError("points must be non-empty and of equal dimension")
    # Prim's algorithm from point 0. min_edge[i] is the shortest edge from the tree to point i.
    min_edge = {i: (math.dist(points[0], points[i]), 0, i) for i in range(1, len(points))}
    tree = []
    while min_edge:
        _, _, vertex = min(min_edge.values())
        tree.append(min_edge.pop(vertex))
        for i, edge in min_edge.items():
            min_edge[i] = min(edge, (math.dist(points[vertex], points[i]), vertex, i))
    return tree
