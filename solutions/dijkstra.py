"""Dijkstra's shortest paths (最短路径).

A directed graph maps each node to its neighbours, and each neighbour to the
weight, 0 or more, of the edge that leads there. Nodes are all `str` or all
`int`. A node may appear only as a neighbour, even the source. Leave the graph
unchanged.

Budget: O((V + E) log V) time, for V nodes and E edges. `heapq` is allowed.
"""

import heapq
import math
from collections.abc import Mapping

type Graph[N] = Mapping[N, Mapping[N, float]]


def distances[N: (str, int)](graph: Graph[N], source: N) -> dict[N, float]:
    """Return the least cost from `source` to each node that it can reach.

    The source itself is at 0; unreachable nodes are left out.

    >>> distances({"a": {"b": 4, "c": 1}, "c": {"b": 2}, "z": {"a": 1}}, "a")
    {'a': 0, 'b': 3, 'c': 1}
    """
    cost, _ = _explore(graph, source)
    return cost


def shortest_path[N: (str, int)](
    graph: Graph[N], source: N, target: N
) -> tuple[float, list[N]] | None:
    """Return the cost and the nodes of any shortest path, ends included.

    Return None if there is no way to `target`.

    >>> subway = {
    ...     "Xizhimen": {"Fuxingmen": 7, "Xidan": 11},
    ...     "Fuxingmen": {"Xidan": 2, "Xuanwumen": 6},
    ...     "Xidan": {"Xuanwumen": 2, "Dongdan": 8},
    ... }
    >>> shortest_path(subway, "Xizhimen", "Xuanwumen")
    (11, ['Xizhimen', 'Fuxingmen', 'Xidan', 'Xuanwumen'])
    >>> shortest_path({1: {2: 5}}, 1, 1)
    (0, [1])
    >>> shortest_path({1: {2: 5}}, 2, 1) is None
    True
    """
    cost, came_from = _explore(graph, source)
    if target not in cost:
        return None
    path = [target]
    while path[-1] != source:
        path.append(came_from[path[-1]])
    return cost[target], path[::-1]


def _explore[N: (str, int)](graph: Graph[N], source: N) -> tuple[dict[N, float], dict[N, N]]:
    if any(weight < 0 for edges in graph.values() for weight in edges.values()):
        raise ValueError("the graph has a negative weight")
    if source not in graph and not any(source in edges for edges in graph.values()):
        raise ValueError(f"{source!r} is not in the graph")

    cost: dict[N, float] = {source: 0}
    came_from: dict[N, N] = {}
    frontier: list[tuple[float, N]] = [(0, source)]
    while frontier:
        so_far, node = heapq.heappop(frontier)
        if so_far > cost[node]:
            continue  # a stale entry: a cheaper way here was found after it was pushed
        for neighbour, weight in graph.get(node, {}).items():
            if so_far + weight < cost.get(neighbour, math.inf):
                cost[neighbour] = so_far + weight
                came_from[neighbour] = node
                heapq.heappush(frontier, (so_far + weight, neighbour))
    return cost, came_from
