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
    raise NotImplementedError
