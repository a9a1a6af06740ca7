"""Graph valid tree.

Budget: O(V + E) time, for V nodes and E edges.
"""


def graph_valid_tree(n: int, edges: list[list[int]]) -> bool:
    """Return whether an undirected graph is a tree: connected and acyclic.

    Constraints:
    - 1 <= n <= 2,000, and the nodes are numbered 0 to n - 1.
    - 0 <= len(edges) <= 5,000
    - There are no self-loops or duplicate edges.

    >>> graph_valid_tree(4, [[2, 0], [2, 1], [3, 1]])
    True
    >>> graph_valid_tree(4, [[2, 0], [2, 1], [3, 1], [0, 3]])
    False
    """
    if len(edges) != n - 1:
        return False
    neighbors: list[list[int]] = [[] for _ in range(n)]
    for a, b in edges:
        neighbors[a].append(b)
        neighbors[b].append(a)

    visited, stack = {0}, [0]
    while stack:
        for neighbor in neighbors[stack.pop()]:
            if neighbor not in visited:
                visited.add(neighbor)
                stack.append(neighbor)
    return len(visited) == n  # a connected graph with n - 1 edges is acyclic
