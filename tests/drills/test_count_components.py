from dojo.drill import Budget, Drill
from solutions.approaches.count_components import quick_find

from .support.edge_lists import (
    comb,
    count_nodes_and_edges,
    draw_graph,
    is_simple,
    make_random_tree,
    make_uncached_triangle,
    path,
    shuffled_path,
)


def disjoint_edges(n):
    """Many components, of two nodes each."""
    return n, [[i, i + 1] for i in range(0, n - 1, 2)]


class TestCountComponents(Drill):
    inputs = draw_graph()
    oracle = quick_find
    edges = {
        "one edge": (2, [[0, 1]]),
        "mostly isolated nodes": (5, [[1, 2]]),
        "a cycle and an isolated node": (4, [[0, 1], [1, 2], [2, 0]]),
        "equal node IDs that are distinct objects": make_uncached_triangle(),
        "two edges into one node": (3, [[0, 2], [1, 2]]),
        "two components merged by the last edges": (
            6,
            [[0, 1], [1, 2], [3, 4], [4, 5], [2, 5], [0, 3]],
        ),
    }
    time = Budget(
        on=[path, shuffled_path, comb, disjoint_edges],
        sizes=(32, 1024),
        variables=count_nodes_and_edges,
    )
    large = {path: 2000}

    def samples(self):
        for n, edges in map(make_random_tree, range(10, 25)):
            yield n, edges[n % 5 :]

    def allows(self, n, edges):
        return 2 <= n <= 2000 and 1 <= len(edges) <= 5000 and is_simple(n, edges)
