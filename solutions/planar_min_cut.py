"""Minimum cut of a grid graph (平面图最小割).

Budget: O(n log n) time for n nodes.
"""

import heapq
from collections import defaultdict

type _Face = tuple[int, int]


def planar_min_cut(across: list[list[int]], down: list[list[int]]) -> int:
    """Return the minimum cost to disconnect top left from bottom right.

    The grid is undirected. Cutting the edge from (r, c) to (r, c + 1) costs
    across[r][c], and the edge from (r, c) to (r + 1, c) costs down[r][c].

    - There are 2 to 10,000 nodes, possibly in a single row or column.
    - 0 <= cost <= 10⁹.

        o--9--o--1--o
        8     2     7
        o--3--o--9--o

    >>> planar_min_cut([[9, 1], [3, 9]], [[8, 2, 7]])
    6
    """
    rows, columns = len(across), len(across[0]) + 1
    # A cut is a path in the dual graph, between the two halves of the outer face.
    top_right, bottom_left = (-1, columns), (rows, -1)

    def get_face(r: int, c: int) -> _Face:
        """Return the face whose top left corner is (r, c), or a half of the outer face."""
        if r < 0 or c == columns - 1:
            return top_right
        if c < 0 or r == rows - 1:
            return bottom_left
        return r, c

    dual_graph: dict[_Face, list[tuple[_Face, int]]] = defaultdict(list)
    for costs, (up, left) in ((across, (1, 0)), (down, (0, 1))):
        for r, row in enumerate(costs):
            for c, cost in enumerate(row):
                first, second = get_face(r, c), get_face(r - up, c - left)
                dual_graph[first].append((second, cost))
                dual_graph[second].append((first, cost))
    return _dijkstra(dual_graph, top_right)[bottom_left]


def _dijkstra(graph: dict[_Face, list[tuple[_Face, int]]], start: _Face) -> dict[_Face, int]:
    """Dijkstra's algorithm."""
    dist: dict[_Face, int] = {}
    heap = [(0, start)]
    while heap:
        distance, face = heapq.heappop(heap)
        if face not in dist:
            dist[face] = distance
            for neighbor, cost in graph[face]:
                heapq.heappush(heap, (distance + cost, neighbor))
    return dist
