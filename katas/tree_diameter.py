"""Diameter of a binary tree.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def tree_diameter(root: TreeNode) -> int:
    """Return the number of edges on the longest path between two nodes.

    Constraints:
    - The tree has 1 to 10,000 nodes.
    - -100 <= node.val <= 100

    >>> tree_diameter(TreeNode(5, TreeNode(8, TreeNode(6)), TreeNode(3)))
    3
    """
    raise NotImplementedError
