from itertools import combinations
from random import Random

from hypothesis import strategies as st

from dojo.drill import Budget, Drill, arguments
from solutions.approaches.redundant_connection import dfs_per_edge
from solutions.count_components import count_components

from .support.edge_lists import is_simple, shuffle_graph


def make_random_graph(n, seed):
    tree = [[Random(seed + i).randrange(i), i] for i in range(1, n)]
    absent = [[a, b] for a, b in combinations(range(n), 2) if [a, b] not in tree]
    _, edges = shuffle_graph(n, [*tree, Random(seed).choice(absent)])
    return [sorted([a + 1, b + 1]) for a, b in Random(seed).sample(edges, n)]


def pairs_joined_at_first_node(n):
    """Disjoint pairs, which are then joined to node 1 one at a time."""
    pairs = [[i, i + 1] for i in range(1, n, 2)]
    return [*pairs, *([1, i] for i in range(3, n + 1, 2)), [2, n]]


def pairs_joined_at_last_node(n):
    """Disjoint pairs, which are then joined to node n one at a time."""
    return [[n + 1 - b, n + 1 - a] for a, b in pairs_joined_at_first_node(n)]


def pairs_joined_in_ascending_order(n):
    """Disjoint pairs, which are then joined into one path, from node 1 to node n."""
    return [*([i, i + 1] for start in (1, 2) for i in range(start, n, 2)), [1, n]]


def pairs_joined_in_descending_order(n):
    """Disjoint pairs, which are then joined into one path, from node n to node 1."""
    return [[n + 1 - b, n + 1 - a] for a, b in pairs_joined_in_ascending_order(n)]


def long_cycle(n):
    """One cycle through all the nodes."""
    return [*([i, i + 1] for i in range(1, n)), [1, n]]


def early_triangle(n):
    """A triangle, followed by a long path."""
    return [[1, 3], *([i, i + 1] for i in range(1, n))]


class TestRedundantConnection(Drill):
    inputs = arguments(st.builds(make_random_graph, st.integers(3, 9), st.integers(0, 999)))
    oracle = dfs_per_edge
    edges = {
        "a triangle": [[1, 2], [1, 3], [2, 3]],
        "the last edge is not on the cycle": [[1, 2], [2, 3], [1, 3], [3, 4]],
        "an earlier edge joins two components": [[1, 2], [3, 4], [2, 3], [1, 4]],
        "node 1 is not on the cycle": [[3, 4], [4, 5], [3, 5], [1, 2], [2, 3]],
    }
    # A search for each edge fails. An unoptimized union-find is slow only on the worst cases.
    time = Budget(
        on=[
            pairs_joined_in_ascending_order,
            pairs_joined_in_descending_order,
            long_cycle,
            early_triangle,
        ],
        worst_case=[pairs_joined_at_first_node, pairs_joined_at_last_node],
        advice="In a union-find, use path compression or union by size.",
        sizes=(30, 960),
    )

    def samples(self):
        return (make_random_graph(n, seed=n) for n in range(10, 30))

    def allows(self, edges):
        n, shifted = len(edges), [[a - 1, b - 1] for a, b in edges]
        return (
            3 <= n <= 1000
            and all(a < b for a, b in edges)
            and is_simple(n, shifted)
            and count_components(n, shifted) == 1
        )
