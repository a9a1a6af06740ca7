"""Find out whether a binary tree is balanced.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def balanced_tree(root: TreeNode | None) -> bool:
    """Say whether every node's two subtrees differ in height by at most 1.

    There are 0 to 5,000 nodes, with values from -10,000 to 10,000.

    >>> balanced_tree(TreeNode(5, TreeNode(8, TreeNode(6)), TreeNode(3)))
    True
    >>> balanced_tree(TreeNode(5, TreeNode(8, TreeNode(6))))
    False
    """
    return _balanced_height(root) is not None


def _balanced_height(node: TreeNode | None) -> int | None:
    """The subtree's height, or None if it is not balanced."""
    if not node:
        return 0
    left, right = _balanced_height(node.left), _balanced_height(node.right)
    if left is None or right is None or abs(left - right) > 1:
        return None
    return 1 + max(left, right)
