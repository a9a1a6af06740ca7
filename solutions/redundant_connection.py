"""Redundant connection.

Budget: O(n log n) time.
"""


def redundant_connection(edges: list[list[int]]) -> list[int]:
    """Return the edge whose removal leaves a tree; if several do, the last.

    The undirected graph is a tree on the nodes 1 to n, plus one extra edge.

    Constraints:
    - 3 <= n == len(edges) <= 1,000
    - Each edge is [a, b] with a < b, and no edge is repeated.

    >>> redundant_connection([[2, 4], [1, 4], [1, 2], [3, 4]])
    [1, 2]
    """
    parent = list(range(len(edges) + 1))
    size = [1] * len(parent)

    def find(node: int) -> int:
        if parent[node] != node:
            parent[node] = find(parent[node])  # path compression
        return parent[node]

    for a, b in edges:
        small, large = sorted((find(a), find(b)), key=lambda root: size[root])
        if small == large:  # already connected, so this is the last edge of the cycle
            return [a, b]
        parent[small] = large  # union by size
        size[large] += size[small]
    raise ValueError("edges has no cycle")
