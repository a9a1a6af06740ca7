import math

from solutions.dijkstra import Graph


def bellman_ford[N: (str, int)](graph: Graph[N], source: N) -> dict[N, float]:
    """Bellman-Ford: relax every edge repeatedly, until no distance decreases."""
    dist: dict[N, float] = {source: 0}
    while True:
        previous = dict(dist)
        for node, node_dist in previous.items():
            for neighbor, weight in graph.get(node, {}).items():
                dist[neighbor] = min(dist.get(neighbor, math.inf), node_dist + weight)
        if dist == previous:
            return dist


def dijkstra_with_linear_scan[N: (str, int)](graph: Graph[N], source: N) -> dict[N, float]:
    """Dijkstra without a heap: scan the frontier for the closest unvisited node."""
    dist: dict[N, float] = {}
    frontier: dict[N, float] = {source: 0}
    while frontier:
        node = min(frontier, key=lambda candidate: frontier[candidate])
        dist[node] = frontier.pop(node)
        for neighbor, weight in graph.get(node, {}).items():
            if neighbor not in dist:
                frontier[neighbor] = min(frontier.get(neighbor, math.inf), dist[node] + weight)
    return dist
