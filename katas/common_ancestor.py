"""Lowest common ancestor in a binary tree.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def common_ancestor(root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
    """Return the lowest common ancestor of p and q.

    That is the deepest node with both as descendants, where a node counts as
    its own descendant. The tree need not be a BST.

    Constraints:
    - The tree has 2 to 100,000 nodes, with distinct values.
    - -10⁹ <= node.val <= 10⁹
    - p and q are different nodes of the tree.

    >>> p, q = TreeNode(9), TreeNode(2)
    >>> common_ancestor(TreeNode(4, TreeNode(7, p, q)), p, q).val
    7
    """
    raise NotImplementedError
