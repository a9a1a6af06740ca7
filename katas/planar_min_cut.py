"""Minimum cut of a grid graph (平面图最小割).

Budget: O(n log n) time for n nodes.
"""


def planar_min_cut(across: list[list[int]], down: list[list[int]]) -> int:
    """Return the minimum cost to disconnect top left from bottom right.

    The grid is undirected. Cutting the edge from (r, c) to (r, c + 1) costs
    across[r][c], and the edge from (r, c) to (r + 1, c) costs down[r][c].

    - There are 2 to 10,000 nodes, possibly in a single row or column.
    - 0 <= cost <= 10⁹.

        o--9--o--1--o
        8     2     7
        o--3--o--9--o

    >>> planar_min_cut([[9, 1], [3, 9]], [[8, 2, 7]])
    6
    """
    raise NotImplementedError
