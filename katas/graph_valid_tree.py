"""Is this graph a tree?

Budget: O(V + E) time, for V nodes and E edges.
"""


def graph_valid_tree(n: int, edges: list[list[int]]) -> bool:
    """Return whether an undirected graph is connected and has no cycle.

    There are 1 to 2,000 nodes, numbered 0 to n - 1, and up to 5,000 edges.
    No edge is repeated, or joins a node to itself.

    >>> graph_valid_tree(4, [[2, 0], [2, 1], [3, 1]])
    True
    >>> graph_valid_tree(4, [[2, 0], [2, 1], [3, 1], [0, 3]])
    False
    """
    raise NotImplementedError
