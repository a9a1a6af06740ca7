"""Minimum-ratio spanning tree (最优比率生成树).

Given a complete graph on nodes 0 to n - 1, find a spanning tree that
minimizes total cost / total length.

- n >= 2. `cost` and `length` are symmetric n by n matrices of integers.
- For each edge, 0 <= cost <= 10,000 and 1 <= length <= 10,000.
- Do not modify the matrices.

Budget: O(n²) time, treating the precision as a constant, and O(n) space.
"""

from collections.abc import Sequence

type Matrix = Sequence[Sequence[int]]
type Edge = tuple[int, int]


def best_ratio_tree(cost: Matrix, length: Matrix) -> tuple[float, list[Edge]]:
    """Return the minimum ratio and the edges of any optimal tree, within 1e-6.

    >>> cost = [[0, 10, 20], [10, 0, 3], [20, 3, 0]]
    >>> length = [[0, 10, 10], [10, 0, 1], [10, 1, 0]]
    >>> best_ratio_tree(cost, length)
    (1.1818181818181819, [(0, 1), (1, 2)])
    """
    if len(cost) < 2:
        raise ValueError("a ratio needs at least two nodes")

    def get_ratio(edges: list[Edge]) -> float:
        return sum(cost[a][b] for a, b in edges) / sum(length[a][b] for a, b in edges)

    # Dinkelbach's method: a tree's ratio is below r exactly when its sum of cost - r * length is
    # negative. So the MST under those weights either improves on r, or proves that r is optimal.
    best = [(0, node) for node in range(1, len(cost))]  # start from any spanning tree
    while True:
        candidate = _find_mst(cost, length, get_ratio(best))
        if get_ratio(candidate) >= get_ratio(best):
            return get_ratio(best), best
        best = candidate


def _find_mst(cost: Matrix, length: Matrix, r: float) -> list[Edge]:
    """Prim's algorithm, with a linear scan instead of a heap, since the graph is dense."""

    def get_weight(a: int, b: int) -> float:
        return cost[a][b] - r * length[a][b]

    nearest = dict.fromkeys(range(1, len(cost)), 0)  # the nearest tree node of each other node
    edges = []
    while nearest:
        closest = min(nearest, key=lambda node: get_weight(nearest[node], node))
        edges.append((nearest.pop(closest), closest))
        for node in nearest:
            if get_weight(closest, node) < get_weight(nearest[node], node):
                nearest[node] = closest
    return edges
