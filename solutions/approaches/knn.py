import heapq
from collections.abc import Sequence

from solutions.knn import Point


def repeated_selection(
    points: Sequence[Point], query: Point, k: int, metric: str = "euclidean"
) -> list[int]:
    """Brute force: k linear scans, each for the nearest remaining point."""
    power = 2 if metric == "euclidean" else 1  # the root would not change the order
    remaining = {
        i: sum(abs(x - y) ** power for x, y in zip(p, query)) for i, p in enumerate(points)
    }
    neighbors = []
    for _ in range(k):
        neighbors.append(min(remaining, key=lambda i: remaining[i]))
        del remaining[neighbors[-1]]
    return neighbors


def top_k_heap(
    points: Sequence[Point], query: Point, k: int, metric: str = "euclidean"
) -> list[int]:
    """Keep the k nearest points so far in a max-heap, and evict the farthest."""
    power = 2 if metric == "euclidean" else 1
    heap: list[tuple[float, int]] = []
    for i, point in enumerate(points):
        distance = sum(abs(x - y) ** power for x, y in zip(point, query))
        heapq.heappush_max(heap, (distance, i))
        if len(heap) > k:
            heapq.heappop_max(heap)
    return [i for _, i in sorted(heap)]
