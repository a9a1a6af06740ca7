from collections import Counter
from collections.abc import Mapping, Set
from itertools import pairwise
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments, expect

from .support.networks import (
    build_graph,
    count_nodes_and_edges,
    get_nodes,
    is_valid_graph,
    small_graphs,
)


def crossing_paths(n, seed):
    """A network of n nodes, whose paths from 0 to 1 share edges, with some backward edges."""
    rng, edges = Random(seed), Counter()
    near, far = range(2, n, 2), range(3, n, 2)
    for _ in range(n // 3):
        path = [0, *rng.sample(near, 3), *rng.sample(far, 3), 1]
        edges.update(dict.fromkeys(pairwise(path), rng.randint(1, 9)))
        edges.update({(rng.choice(far), rng.choice(near)): 5, (0, rng.choice(near)): 1})
    return build_graph((a, b, capacity) for (a, b), capacity in edges.items()), 0, 1


def nested_diamonds(n):
    """A network of n diamonds, one inside the other, with capacities up to 2ⁿ."""
    # Two paths saturate it. A DFS that goes inward first saturates the inner diamond and must then
    # cancel that flow, which doubles the augmentations at each level. Every edge has an
    # antiparallel edge of capacity 0, which fixes the order of the neighbors.
    graph, s, t = {0: {1: 1}, 1: {0: 0}}, 0, 1
    for level in range(n):
        outer_s, outer_t = len(graph), len(graph) + 1
        graph |= {outer_s: {}, outer_t: {}}
        for a, b in (s, outer_t), (outer_s, s), (outer_s, t), (t, outer_t):
            middle = len(graph)
            graph[a][middle], graph[b][middle] = 2**level, 0
            graph[middle] = {a: 0, b: 2**level}
        s, t = outer_s, outer_t
    return graph, s, t


def mirrored_diamonds(n):
    """A network of n nested diamonds, the outermost first, with capacities up to 2ⁿ."""
    graph, s, t = nested_diamonds(n)
    return {-a: {-b: graph[a][b] for b in reversed(graph[a])} for a in reversed(graph)}, -s, -t


def large_capacities(n):
    """One small network, its capacities multiplied by 10ⁿ."""
    edges = [(0, 2, 3), (0, 3, 1), (2, 3, 1), (2, 1, 1), (3, 1, 5)]
    return build_graph((a, b, capacity * 10**n) for a, b, capacity in edges), 0, 1


def long_path(n):
    """A single path of n edges."""
    return {a: {a + 1: 7} for a in range(n)}, 0, n


EDGE_CASES = {
    "no edges": {0: {}, 1: {}},
    "the only edge leads back": {1: {0: 3}},
    "a zero-capacity edge": {0: {2: 0}, 2: {1: 4}},
    "self-loops": {0: {0: 5, 2: 2}, 2: {2: 5, 1: 3}, 1: {1: 5}},
    "antiparallel edges": {0: {2: 3}, 2: {0: 1, 1: 2}, 1: {2: 1}},
    "a dead end": {0: {2: 5, 1: 1}},
    "consecutive saturated edges": {0: {2: 1}, 2: {3: 1}, 3: {1: 1}},
    "node -1 on the path": {0: {-1: 2}, -1: {1: 1}},
    "beyond float precision": {0: {2: 10**30 + 2}, 2: {1: 10**30 + 1}},
    "flow on the shortest path must be canceled": (
        {0: {2: 1, 4: 1}, 2: {3: 1, 6: 1}, 3: {1: 1}, 4: {5: 1}, 5: {3: 1}, 6: {7: 1}, 7: {1: 1}}
    ),
    "flow canceled along an antiparallel edge": (
        {0: {2: 1, 4: 2}, 2: {3: 1, 5: 2}, 3: {1: 1, 2: 1}, 4: {3: 2}, 5: {1: 2}}
    ),
    "the cut needs a reverse residual edge": {0: {2: 1, 4: 5}, 2: {3: 1}, 3: {1: 1}, 4: {3: 5}},
}


class Networks:
    inputs = arguments(small_graphs(5), st.just(0), st.just(1))
    edges = {name: (graph, 0, 1) for name, graph in EDGE_CASES.items()}
    edges["node 0 on the path"] = {2: {0: 2}, 0: {1: 1}}, 2, 1
    malformed = {
        "source equals sink": ({0: {1: 1}}, 0, 0),
        "a negative capacity": ({0: {1: -1}}, 0, 1),
    }
    time = [
        Budget(on=[large_capacities], sizes=(16, 256), variables=count_nodes_and_edges),
        Budget(
            on=[nested_diamonds, mirrored_diamonds], sizes=(3, 16), variables=count_nodes_and_edges
        ),
    ]
    large = {long_path: 1200}

    def samples(self):
        return (crossing_paths(n, seed) for n in (9, 16, 30) for seed in range(4))

    def allows(self, graph, source, sink):
        are_integers = all(type(c) is int for edges in graph.values() for c in edges.values())
        has_terminals = source != sink and {source, sink} <= get_nodes(graph)
        return has_terminals and are_integers and is_valid_graph(graph)


class TestMaxFlow(Networks, Drill):
    def check(self, result, graph, source, sink):
        expected, _ = self.reference(graph, source, sink)
        match result:
            case (value, Mapping() as flow) if all(type(e) is tuple and len(e) == 2 for e in flow):
                expect(value, expected, "that is not the value of a maximum flow")
            case _:
                raise AssertionError("the result must be (value, {(start, end): amount})")
        net_inflow = Counter()
        for (a, b), amount in flow.items():
            capacity = graph.get(a, {}).get(b, 0)
            assert 0 <= amount <= capacity, f"the edge {a, b} can carry only 0 to {capacity}"
            assert amount == int(amount), f"the flow on the edge {a, b} is not an integer"
            net_inflow[a] -= amount
            net_inflow[b] += amount
        for node in net_inflow.keys() - {source, sink}:
            assert net_inflow[node] == 0, f"flow is not conserved at {node!r}"
        assert net_inflow[sink] == expected, f"the flow delivers {net_inflow[sink]}, not {expected}"


def get_cut_capacity(side, graph):
    return sum(c for a in side for b, c in graph.get(a, {}).items() if b not in side)


class TestMinCut(Networks, Drill):
    def check(self, side, graph, source, sink):
        assert isinstance(side, Set) and side <= get_nodes(graph), "return a set of nodes"
        assert source in side and sink not in side, (
            "the set must contain the source and not the sink"
        )
        got, minimum = (
            get_cut_capacity(s, graph) for s in (side, self.reference(graph, source, sink))
        )
        assert got == minimum, f"this cut has capacity {got}; the minimum is {minimum}"
