"""Lowest common ancestor queries (最近公共祖先).

A rooted tree on nodes 0 to n - 1 is given as a parent array, with None for
the root. Answer ancestor queries on it.

- 1 <= n <= 100,000, and the tree may be a single path.
- A parent's index may be greater than its child's.
- Do not modify `parents`, or raise Python's recursion limit.

    >>> tree = Tree([1, 3, 1, None, 3])
    >>> tree.is_ancestor(3, 0), tree.is_ancestor(0, 3), tree.is_ancestor(4, 0)
    (True, False, False)
    >>> tree.lowest_common_ancestor(0, 2), tree.lowest_common_ancestor(0, 4)
    (1, 3)

Budget: O(n log n) time to preprocess, then O(log n) time per query.

Off limits: `sys.setrecursionlimit`, `threading.stack_size`.
"""

from collections.abc import Sequence


class Tree:
    """An immutable rooted tree. Each node is its own ancestor."""

    def __init__(self, parents: Sequence[int | None]) -> None:
        """Preprocess the tree in which `parents[i]` is the parent of i."""
        raise NotImplementedError

    def is_ancestor(self, upper: int, lower: int) -> bool:
        """Return whether `upper` is on the path from `lower` to the root."""
        raise NotImplementedError

    def lowest_common_ancestor(self, a: int, b: int) -> int:
        """Return the deepest node that is an ancestor of both `a` and `b`."""
        raise NotImplementedError
