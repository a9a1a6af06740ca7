"""Dijkstra's shortest paths (最短路径).

A weighted directed graph is an adjacency map: `graph[u][v]` is the weight of
the edge from u to v.

- Weights are non-negative. Nodes are all `str` or all `int`.
- Any node, even the source, may appear only as a neighbor.
- Do not modify the graph.

Budget: O((V + E) log V) time, for V nodes and E edges. `heapq` is allowed.
"""

from collections.abc import Mapping

type Graph[N] = Mapping[N, Mapping[N, float]]


def distances[N: (str, int)](graph: Graph[N], source: N) -> dict[N, float]:
    """Return the shortest distance from `source` to each reachable node.

    The source itself is at distance 0; omit unreachable nodes.

    >>> distances({"a": {"b": 4, "c": 1}, "c": {"b": 2}, "z": {"a": 1}}, "a")
    {'a': 0, 'b': 3, 'c': 1}
    """
    raise NotImplementedError


def shortest_path[N: (str, int)](
    graph: Graph[N], source: N, target: N
) -> tuple[float, list[N]] | None:
    """Return the cost and the nodes of any shortest path, including both ends.

    Return None if `target` is unreachable.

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
    raise NotImplementedError
