"""Number of connected components.

Budget: O(V + E) time, for V nodes and E edges.
"""


def count_components(n: int, edges: list[list[int]]) -> int:
    """Return the number of connected components of an undirected graph.

    Constraints:
    - 2 <= n <= 2,000, and the nodes are numbered 0 to n - 1.
    - 1 <= len(edges) <= 5,000
    - There are no self-loops or duplicate edges.

    >>> count_components(6, [[0, 3], [4, 3], [1, 5]])
    3
    """
    neighbors: list[list[int]] = [[] for _ in range(n)]
    for a, b in edges:
        neighbors[a].append(b)
        neighbors[b].append(a)

    unvisited = set(range(n))
    components = 0
    while unvisited:
        components += 1
        stack = [unvisited.pop()]  # iterative DFS visits one whole component
        while stack:
            for neighbor in neighbors[stack.pop()]:
                if neighbor in unvisited:
                    unvisited.remove(neighbor)
                    stack.append(neighbor)
    return components
