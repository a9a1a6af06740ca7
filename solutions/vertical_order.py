"""Vertical order traversal of a binary tree.

Budget: O(n log n) time.
"""

from collections import defaultdict
from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def vertical_order(root: TreeNode) -> list[list[int]]:
    """Return the values in each column, from the leftmost to the rightmost.

    The children of a node at (row, col) are at (row + 1, col - 1) and
    (row + 1, col + 1). List a column from top to bottom, and the nodes at
    the same position in ascending order of value.

    Constraints:
    - The tree has 1 to 1,000 nodes.
    - 0 <= node.val <= 1,000

    >>> left, right = TreeNode(2, None, TreeNode(6)), TreeNode(3, TreeNode(5))
    >>> vertical_order(TreeNode(9, left, right))
    [[2], [9, 5, 6], [3]]
    """
    columns: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)

    def dfs(node: TreeNode | None, row: int, col: int) -> None:
        if node:
            columns[col].append((row, node.val))
            dfs(node.left, row + 1, col - 1)
            dfs(node.right, row + 1, col + 1)

    dfs(root, 0, 0)
    return [[val for _, val in sorted(columns[col])] for col in sorted(columns)]
