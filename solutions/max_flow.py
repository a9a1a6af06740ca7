"""Maximum flow and minimum cut (最大流与最小割).

A flow network is an adjacency map: `network[u][v]` is the capacity of the
directed edge from u to v.

- Capacities are non-negative integers of any size.
- Nodes are all `str` or all `int`. A node may appear only as a neighbor.
- There may be self-loops and antiparallel edges.
- `source != sink`. Do not modify the network.

    >>> graph = {"s": {"a": 3, "b": 1}, "a": {"b": 1, "t": 1}, "b": {"t": 5}}
    >>> max_flow(graph, "s", "t")[0], sorted(min_cut(graph, "s", "t"))
    (3, ['a', 's'])

Budget: O(V·E²) time, for V nodes and E edges, independent of the size of the
capacities.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping

type Network[N] = Mapping[N, Mapping[N, int]]


def max_flow[N: (str, int)](
    network: Network[N], source: N, sink: N
) -> tuple[int, dict[tuple[N, N], int]]:
    """Return the value of a maximum flow, and any flow with that value.

    The flow maps edges to integers, and may omit edges with zero flow. Inflow
    equals outflow at every node except the source and the sink.

    >>> max_flow({0: {1: 5}, 1: {2: 3}}, 0, 2)
    (3, {(0, 1): 3, (1, 2): 3})
    """
    value, residual = _edmonds_karp(network, source, sink)
    # A negative net flow means that the antiparallel edge carries the flow.
    net_flow = {(a, b): network[a][b] - residual[a][b] for a in network for b in network[a]}
    return value, {edge: amount for edge, amount in net_flow.items() if amount > 0}


def min_cut[N: (str, int)](network: Network[N], source: N, sink: N) -> set[N]:
    """Return the source side of any minimum cut.

    The set contains `source` but not `sink`, and minimizes the total capacity
    of the edges that leave it.
    """
    _, residual = _edmonds_karp(network, source, sink)
    return set(_bfs(residual, source))


def _edmonds_karp[N: (str, int)](network: Network[N], source: N, sink: N) -> tuple[int, Network[N]]:
    """Return the value of a maximum flow, and its residual graph."""
    if source == sink:
        raise ValueError("the source is the sink")
    if any(capacity < 0 for edges in network.values() for capacity in edges.values()):
        raise ValueError("the network has a negative capacity")

    residual = defaultdict(Counter, {node: Counter(edges) for node, edges in network.items()})
    value = 0
    while sink in (parent := _bfs(residual, source)):
        path, node = [], sink
        while node != source:
            path.append((parent[node], node))
            node = parent[node]
        bottleneck = min(residual[a][b] for a, b in path)
        for a, b in path:
            residual[a][b] -= bottleneck
            residual[b][a] += bottleneck  # the reverse edge lets a later path cancel this flow
        value += bottleneck
    return value, residual


def _bfs[N: (str, int)](residual: Network[N], source: N) -> dict[N, N]:
    # BFS finds a shortest augmenting path, which bounds the augmentations by O(V·E).
    parent, queue = {source: source}, [source]
    for node in queue:
        for neighbor, capacity in residual[node].items():
            if capacity and neighbor not in parent:
                parent[neighbor] = node
                queue.append(neighbor)
    return parent
