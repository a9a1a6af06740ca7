"""Lowest common ancestor in a binary search tree.

Budget: O(h) time, for a tree of height h.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def bst_common_ancestor(root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
    """Return the lowest common ancestor of p and q in a BST.

    That is the deepest node with both as descendants, where a node counts as
    its own descendant.

    Constraints:
    - The tree has 2 to 100,000 nodes, with distinct values.
    - -10⁹ <= node.val <= 10⁹
    - p and q are different nodes of the tree.

    >>> p, q = TreeNode(1), TreeNode(5)
    >>> bst_common_ancestor(TreeNode(8, TreeNode(3, p, q)), p, q).val
    3
    """
    low, high = sorted((p.val, q.val))
    node = root
    while not low <= node.val <= high:  # p and q are in the same subtree
        child = node.left if high < node.val else node.right
        assert child
        node = child
    return node
