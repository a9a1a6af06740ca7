"""Balanced binary tree.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def balanced_tree(root: TreeNode | None) -> bool:
    """Return whether the tree is height-balanced.

    It is if, at every node, the heights of the two subtrees differ by at
    most 1.

    Constraints:
    - The tree has 0 to 5,000 nodes.
    - -10,000 <= node.val <= 10,000

    >>> balanced_tree(TreeNode(5, TreeNode(8, TreeNode(6)), TreeNode(3)))
    True
    >>> balanced_tree(TreeNode(5, TreeNode(8, TreeNode(6))))
    False
    """
    raise NotImplementedError
