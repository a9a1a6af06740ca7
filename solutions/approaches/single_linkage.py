import math
from collections.abc import Sequence

from solutions.single_linkage import Point


def kruskal_sorted_edges(points: Sequence[Point]) -> list[float]:
    """Kruskal's algorithm: sort all edges by length, and merge the clusters that each joins."""
    pairs = ((a, b) for a in range(len(points)) for b in range(a + 1, len(points)))
    cluster, distances = list(range(len(points))), []
    for distance, a, b in sorted((math.dist(points[a], points[b]), a, b) for a, b in pairs):
        if cluster[a] != cluster[b]:
            distances.append(distance)
            cluster = [cluster[a] if c == cluster[b] else c for c in cluster]
    return distances
