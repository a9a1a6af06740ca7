"""Minimum height trees.

Budget: O(n) time.
"""


def minimum_height_trees(n: int, edges: list[list[int]]) -> list[int]:
    """Return every root that minimizes the tree's height, in any order.

    The height is the number of edges from the root to the farthest node.

    Constraints:
    - 1 <= n <= 20,000, and the nodes are numbered 0 to n - 1.
    - `edges` are the n - 1 undirected edges of a tree.

    >>> minimum_height_trees(3, [[0, 2], [2, 1]])
    [2]
    >>> sorted(minimum_height_trees(5, [[0, 1], [1, 2], [2, 3], [2, 4]]))
    [1, 2]
    """
    neighbors: list[set[int]] = [set() for _ in range(n)]
    for a, b in edges:
        neighbors[a].add(b)
        neighbors[b].add(a)

    # Removing all the leaves shortens every diameter at both ends, and preserves the center.
    leaves = [node for node in range(n) if len(neighbors[node]) <= 1]
    remaining = n
    while remaining > 2:
        remaining -= len(leaves)
        new_leaves = []
        for leaf in leaves:
            neighbor = neighbors[leaf].pop()
            neighbors[neighbor].remove(leaf)
            if len(neighbors[neighbor]) == 1:
                new_leaves.append(neighbor)
        leaves = new_leaves
    return leaves
