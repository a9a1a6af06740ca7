"""Minimum-ratio spanning tree (最优比率生成树).

Given a complete graph on nodes 0 to n - 1, find a spanning tree that
minimizes total cost / total length.

- n >= 2. `cost` and `length` are symmetric n by n matrices of integers.
- For each edge, 0 <= cost <= 10,000 and 1 <= length <= 10,000.
- Do not modify the matrices.

Budget: O(n²) time, treating the precision as a constant, and O(n) space.
"""

from collections.abc import Sequence

type Matrix = Sequence[Sequence[int]]
type Edge = tuple[int, int]


def best_ratio_tree(cost: Matrix, length: Matrix) -> tuple[float, list[Edge]]:
    """Return the minimum ratio and the edges of any optimal tree, within 1e-6.

    >>> cost = [[0, 10, 20], [10, 0, 3], [20, 3, 0]]
    >>> length = [[0, 10, 10], [10, 0, 1], [10, 1, 0]]
    >>> best_ratio_tree(cost, length)
    (1.1818181818181819, [(0, 1), (1, 2)])
    """
    raise NotImplementedError
