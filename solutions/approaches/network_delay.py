from math import inf


def bellman_ford(times: list[list[int]], n: int, k: int) -> int:
    """Relax every edge n - 1 times, since a shortest path has at most n - 1 edges."""
    dist = {k: 0}
    for _ in range(n - 1):
        for u, v, weight in times:
            if u in dist and dist[u] + weight < dist.get(v, inf):
                dist[v] = dist[u] + weight
    return max(dist.values()) if len(dist) == n else -1
