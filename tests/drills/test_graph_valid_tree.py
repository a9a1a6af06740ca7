from itertools import permutations, product

from dojo.drill import Budget, Drill
from solutions.approaches.graph_valid_tree import quick_find

from .support.edge_lists import (
    comb,
    count_nodes_and_edges,
    draw_graph,
    draw_tree,
    is_simple,
    make_random_tree,
    make_uncached_triangle,
    path,
    shuffled_path,
)


def generate_triangles():
    """Yield a triangle's edges in every order and direction: union-find depends on both."""
    for sides in permutations([[0, 1], [1, 2], [2, 0]]):
        for steps in product((1, -1), repeat=3):
            yield [side[::step] for side, step in zip(sides, steps, strict=True)]


class TestGraphValidTree(Drill):
    inputs = draw_graph() | draw_tree()
    oracle = quick_find
    edges = {
        "one node": (1, []),
        "two nodes and no edge": (2, []),
        "a triangle": (3, [[0, 1], [1, 2], [2, 0]]),
        "a triangle and an isolated node": (4, [[0, 1], [1, 2], [2, 0]]),
        "a triangle unreachable from node 0": (5, [[0, 1], [2, 3], [3, 4], [4, 2]]),
        "equal node IDs that are distinct objects": make_uncached_triangle(),
        "two trees": (4, [[0, 1], [2, 3]]),
        "every edge listed toward node 0": (3, [[1, 0], [2, 0]]),
    }
    time = Budget(on=[path, shuffled_path, comb], sizes=(32, 1024), variables=count_nodes_and_edges)
    large = {path: 2000}

    def samples(self):
        for edges in generate_triangles():
            yield 4, edges
        for n, edges in map(make_random_tree, range(8, 24)):
            yield n, edges
            one_edge_moved = [*edges[1:], [0, n - 1]]
            if is_simple(n, one_edge_moved):
                yield n, one_edge_moved

    def allows(self, n, edges):
        return 1 <= n <= 2000 and len(edges) <= 5000 and is_simple(n, edges)
