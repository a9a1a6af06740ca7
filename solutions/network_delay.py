"""Network delay time.

Budget: O(V² + E log V) time, for V nodes and E edges.
"""

import heapq
from collections import defaultdict


def network_delay(times: list[list[int]], n: int, k: int) -> int:
    """Return the time until a signal from node k has reached every node.

    The nodes are 1 to n. The directed edge [u, v, w] carries the signal from
    u to v in time w. Return -1 if some node never receives it.

    Constraints:
    - 1 <= k <= n <= 100
    - There are 1 to 6,000 edges, with u != v and no pair (u, v) repeated.
    - 0 <= w <= 100

    >>> network_delay([[3, 1, 9], [3, 2, 2], [2, 1, 4]], 3, 3)
    6
    >>> network_delay([[3, 1, 9], [3, 2, 2], [2, 1, 4]], 3, 2)
    -1
    """
    graph = defaultdict(list)
    for u, v, weight in times:
        graph[u].append((v, weight))

    dist: dict[int, int] = {}
    heap = [(0, k)]
    while heap:  # Dijkstra's algorithm: a node's first pop gives its shortest distance
        time, node = heapq.heappop(heap)
        if node in dist:  # a stale entry
            continue
        dist[node] = time
        for neighbor, weight in graph[node]:
            heapq.heappush(heap, (time + weight, neighbor))
    return max(dist.values()) if len(dist) == n else -1
