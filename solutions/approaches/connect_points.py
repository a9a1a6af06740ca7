def brute_force(points: list[list[int]]) -> int:
    """Grow a tree, scanning every pair of an inside and an outside point for the next edge."""
    inside, outside = points[:1], points[1:]
    total = 0
    while outside:
        cost, i = min(
            (abs(px - x) + abs(py - y), i) for i, (px, py) in enumerate(outside) for x, y in inside
        )
        total += cost
        inside.append(outside.pop(i))
    return total


def kruskal(points: list[list[int]]) -> int:
    """Sort all the edges, and take each one that joins two components of a union-find."""
    parent = list(range(len(points)))

    def find(node: int) -> int:
        while parent[node] != node:
            parent[node] = parent[parent[node]]
            node = parent[node]
        return node

    edges = sorted(
        (abs(px - x) + abs(py - y), i, j)
        for i, (x, y) in enumerate(points)
        for j, (px, py) in enumerate(points[:i])
    )
    total = 0
    for cost, i, j in edges:
        if find(i) != find(j):
            parent[find(i)] = find(j)
            total += cost
    return total
