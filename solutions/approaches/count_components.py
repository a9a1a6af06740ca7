def quick_find(n: int, edges: list[list[int]]) -> int:
    """Label each node with its component, and quick_find a whole component for each edge."""
    labels = list(range(n))
    for a, b in edges:
        labels = [labels[a] if label == labels[b] else label for label in labels]
    return len(set(labels))


def union_find(n: int, edges: list[list[int]]) -> int:
    """Start with n disjoint sets, and count one fewer for each edge that unites two."""
    parent, size = list(range(n)), [1] * n

    def find(node: int) -> int:
        while parent[node] != node:
            parent[node] = parent[parent[node]]  # path halving
            node = parent[node]
        return node

    components = n
    for a, b in edges:
        small, large = find(a), find(b)
        if small == large:
            continue
        if size[small] > size[large]:
            small, large = large, small
        parent[small] = large
        size[large] += size[small]
        components -= 1
    return components
