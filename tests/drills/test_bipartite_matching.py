from collections.abc import Mapping
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments

nodes = st.integers(0, 4)


def random_graph(n, seed):
    rng = Random(seed)
    return {left: rng.sample(range(n), rng.randint(2, 3)) for left in range(n)}


def long_augmenting_path(n):
    """A path of n left nodes, where matching the last one rematches all the others."""
    # The last node has degree 2 like the rest, so a lowest-degree-first order does not help.
    return {left: [left, left + 1] for left in range(n - 1)} | {n - 1: [0, 1]}


def unbalanced_sides(n):
    """A graph of n left nodes and 3n edges, with only n / 2 right nodes."""
    return {left: [(left + step) % (n // 2) for step in range(3)] for left in range(n)}


def ladder(n):
    """A ladder graph of n left nodes, with many dead ends and one long augmenting path."""
    rungs = n // 3
    graph = {
        i: [i, *range(i // 2 * 2 + 2, min(i // 2 * 2 + 4, 2 * rungs))] for i in range(2 * rungs)
    }
    graph |= {i: [i, i + 1] for i in range(2 * rungs, 3 * rungs)}
    return graph | {n: [0, 2 * rungs, 1]}  # the ladder comes first


def mirrored_ladder(n):
    """A ladder graph of n left nodes, with its adjacency lists reversed."""
    return {left: rights[::-1] for left, rights in ladder(n).items()}


def count_nodes_and_edges(graph):
    return {"V": len(graph) + len(set().union(*graph.values())), "E": sum(map(len, graph.values()))}


class TestMaximumMatching(Drill):
    inputs = arguments(st.dictionaries(nodes, st.lists(nodes, unique=True, max_size=3)))
    edges = {
        "no nodes": {},
        "no edges": {0: []},
        "the same name on both sides": {0: [1], 1: [0], 2: [2]},
        "node 0 is rematched": {0: [0, 1], 1: [0]},
        "node -1 is rematched": {-1: [-1, 1], 1: [-1]},
        "the empty name is rematched": {"": ("", "a"), "a": ("",)},
        "names that a source or sink might have": {"s": ["t", "sink"], "t": ["s"], "source": ["t"]},
        "far-apart numbers": {10**12: [7, 10**15], 5: [7]},
        "more on the right": {0: [3, 2, 1]},
        "a node is rematched twice": {0: [0, 1, 2], 1: [0, 1], 2: [0]},
        "two are rematched": {0: [0, 1], 1: [1, 2], 2: [0]},
        "lowest degree first fails": {0: [0, 1], 1: [2, 3], 2: [0, 2], 3: [0, 2]},
    }
    time = Budget(
        on=[long_augmenting_path, unbalanced_sides, ladder, mirrored_ladder],
        sizes=(12, 192),
        variables=count_nodes_and_edges,
    )
    large = {long_augmenting_path: 1200}

    def allows(self, graph):
        node_types = set(map(type, set(graph).union(*graph.values())))
        return node_types in ({str}, {int}, set())

    def samples(self):
        return (random_graph(n, seed) for n in (6, 12, 30, 60) for seed in range(20))

    def check(self, pairs, graph):
        assert isinstance(pairs, Mapping), "the result must be a dict from left node to right node"
        for left, right in pairs.items():
            assert right in graph.get(left, ()), f"there is no edge from {left!r} to {right!r}"
        assert len(set(pairs.values())) == len(pairs), "a right node is in two pairs"
        maximum_size = len(self.reference(graph))
        assert len(pairs) == maximum_size, (
            f"the matching has size {len(pairs):,}; the maximum is {maximum_size:,}"
        )
