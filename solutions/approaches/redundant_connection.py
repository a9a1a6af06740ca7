from collections import defaultdict


def dfs_per_edge(edges: list[list[int]]) -> list[int]:
    """Before adding each edge, run DFS to check whether its endpoints are already connected."""
    graph: defaultdict[int, list[int]] = defaultdict(list)
    for a, b in edges:
        visited, stack = {a}, [a]
        while stack:
            for neighbor in graph[stack.pop()]:
                if neighbor not in visited:
                    visited.add(neighbor)
                    stack.append(neighbor)
        if b in visited:
            return [a, b]
        graph[a].append(b)
        graph[b].append(a)
    raise ValueError("edges has no cycle")
