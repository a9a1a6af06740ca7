from itertools import combinations

from solutions.ratio_spanning_tree import Edge, Matrix


def binary_search_with_kruskal(cost: Matrix, length: Matrix) -> tuple[float, list[Edge]]:
    """Binary search on the ratio, finding each minimum spanning tree with Kruskal's algorithm."""
    low, high = 0.0, 10_000.0
    while True:
        r = (low + high) / 2
        weight = {
            (a, b): cost[a][b] - r * length[a][b] for a, b in combinations(range(len(cost)), 2)
        }
        component, edges = list(range(len(cost))), []
        for a, b in sorted(weight, key=lambda edge: weight[edge]):
            if component[a] != component[b]:
                component = [component[a] if p == component[b] else p for p in component]
                edges.append((a, b))
        if high - low < 1e-10:
            return r, edges
        if sum(weight[edge] for edge in edges) < 0:
            high = r
        else:
            low = r
