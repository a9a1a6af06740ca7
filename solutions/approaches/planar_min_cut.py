from collections import defaultdict

type _Node = tuple[int, int]


def edmonds_karp(across: list[list[int]], down: list[list[int]]) -> int:
    """Max-flow min-cut theorem: compute the maximum flow with Edmonds-Karp."""
    residual: dict[_Node, dict[_Node, int]] = defaultdict(dict)
    for r, row in enumerate(across):
        for c, cost in enumerate(row):
            residual[r, c][r, c + 1] = residual[r, c + 1][r, c] = cost
    for r, row in enumerate(down):
        for c, cost in enumerate(row):
            residual[r, c][r + 1, c] = residual[r + 1, c][r, c] = cost
    source, sink = min(residual), max(residual)

    def find_augmenting_path() -> list[tuple[_Node, _Node]]:
        parent, queue = {source: source}, [source]
        for node in queue:  # BFS
            for neighbor, capacity in residual[node].items():
                if capacity and neighbor not in parent:
                    parent[neighbor] = node
                    queue.append(neighbor)
        path, node = [], sink
        while node in parent and node != source:
            path.append((parent[node], node))
            node = parent[node]
        return path

    flow = 0
    while path := find_augmenting_path():
        bottleneck = min(residual[a][b] for a, b in path)
        for a, b in path:
            residual[a][b] -= bottleneck
            residual[b][a] += bottleneck
        flow += bottleneck
    return flow
