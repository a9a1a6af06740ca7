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
    raise NotImplementedError
