"""The best roots for a tree.

Budget: O(n) time.
"""


def minimum_height_trees(n: int, edges: list[list[int]]) -> list[int]:
    """Return the nodes that, as the root, make the tree least tall.

    Any order will do. The tree has 1 to 20,000 nodes, numbered 0 to n - 1,
    and n - 1 undirected edges. Its height is the number of edges from the
    root to the farthest node.

    >>> minimum_height_trees(3, [[0, 2], [2, 1]])
    [2]
    >>> sorted(minimum_height_trees(5, [[0, 1], [1, 2], [2, 3], [2, 4]]))
    [1, 2]
    """
    raise NotImplementedError
