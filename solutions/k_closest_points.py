"""K closest points to the origin.

Budget: O(n log n) time.
"""

import heapq


def k_closest_points(points: list[list[int]], k: int) -> list[list[int]]:
    """Return the `k` points closest to (0, 0), in any order.

    Use Euclidean distance. Points may repeat.

    Constraints:
    - 1 <= k <= len(points) <= 10,000
    - Each point is [x, y], with -10,000 <= x, y <= 10,000.
    - The answer is unique: every other point is strictly farther.

    >>> sorted(k_closest_points([[0, 5], [3, -3], [-1, 2]], 2))
    [[-1, 2], [3, -3]]
    """
    # The root is the farthest of the k closest points so far, so it is the one to evict.
    max_heap: list[tuple[int, int, int]] = []
    for x, y in points:
        heapq.heappush_max(max_heap, (x * x + y * y, x, y))
        if len(max_heap) > k:
            heapq.heappop_max(max_heap)
    return [[x, y] for _, x, y in max_heap]
