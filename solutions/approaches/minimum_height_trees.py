def brute_force(n: int, edges: list[list[int]]) -> list[int]:
    """Compute the height from every root by DFS, and keep the roots with the minimum."""
    neighbors: list[list[int]] = [[] for _ in range(n)]
    for a, b in edges:
        neighbors[a].append(b)
        neighbors[b].append(a)

    def get_height(node: int, parent: int | None) -> int:
        children = (child for child in neighbors[node] if child != parent)
        return max((1 + get_height(child, node) for child in children), default=0)

    heights = [get_height(root, None) for root in range(n)]
    min_height = min(heights)
    return [root for root in range(n) if heights[root] == min_height]
