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
"""

from collections.abc import Sequence


class Tree:
    """An immutable rooted tree. Each node is its own ancestor."""

    def __init__(self, parents: Sequence[int | None]) -> None:
        """Preprocess the tree in which `parents[i]` is the parent of i."""
        self._depth = _compute_depths(parents)
        # Binary lifting: _up[k][node] is the (2**k)-th ancestor of node, clamped to the root.
        up = [node if parent is None else parent for node, parent in enumerate(parents)]
        self._up = [up]
        for _ in range(max(self._depth).bit_length() - 1):
            up = [up[midpoint] for midpoint in up]
            self._up.append(up)

    def is_ancestor(self, upper: int, lower: int) -> bool:
        """Return whether `upper` is on the path from `lower` to the root."""
        return self._lift(lower, self._depth[upper]) == upper

    def lowest_common_ancestor(self, a: int, b: int) -> int:
        """Return the deepest node that is an ancestor of both `a` and `b`."""
        a, b = self._lift(a, self._depth[b]), self._lift(b, self._depth[a])
        if a == b:
            return a
        # Take each jump that keeps a != b: both end as children of the LCA.
        for up in reversed(self._up):
            if up[a] != up[b]:
                a, b = up[a], up[b]
        return self._up[0][a]

    def _lift(self, node: int, depth: int) -> int:
        """Return the deepest ancestor of `node` whose depth is at most `depth`."""
        while (gap := self._depth[node] - depth) > 0:
            node = self._up[gap.bit_length() - 1][node]
        return node


def _compute_depths(parents: Sequence[int | None]) -> list[int]:
    children: list[list[int]] = [[] for _ in parents]
    for node, parent in enumerate(parents):
        if parent is not None:
            children[parent].append(node)
    depth, queue = [0] * len(parents), [parents.index(None)]
    for node in queue:  # BFS, since a recursive DFS would overflow the stack
        for child in children[node]:
            depth[child] = depth[node] + 1
            queue.append(child)
    return depth
