def quick_find(n: int, edges: list[list[int]]) -> bool:
    """Label nodes by component: each edge must merge two, and exactly one must remain."""
    labels = list(range(n))
    for a, b in edges:
        if labels[a] == labels[b]:
            return False
        labels = [labels[a] if label == labels[b] else label for label in labels]
    return len(set(labels)) == 1


def union_find(n: int, edges: list[list[int]]) -> bool:
    """Unite the endpoints of each edge; if they already share a root, there is a cycle."""
    parent, size = list(range(n)), [1] * n

    def find(node: int) -> int:
        while parent[node] != node:
            parent[node] = parent[parent[node]]  # path halving
            node = parent[node]
        return node

    for a, b in edges:
        small, large = find(a), find(b)
        if small == large:
            return False
        if size[small] > size[large]:
            small, large = large, small
        parent[small] = large
        size[large] += size[small]
    return len(edges) == n - 1
