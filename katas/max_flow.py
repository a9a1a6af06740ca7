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
    raise NotImplementedError


def min_cut[N: (str, int)](network: Network[N], source: N, sink: N) -> set[N]:
    """Return the source side of any minimum cut.

    The set contains `source` but not `sink`, and minimizes the total capacity
    of the edges that leave it.
    """
    raise NotImplementedError
