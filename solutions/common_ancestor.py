"""The lowest common ancestor in a binary tree.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def common_ancestor(root: TreeNode, p: TreeNode, q: TreeNode) -> TreeNode:
    """Return the deepest node whose subtree holds both p and q.

    They are two different nodes of the tree, which has 2 to 100,000 distinct
    values from -10⁹ to 10⁹, in no order. A node is in its own subtree.

    >>> p, q = TreeNode(9), TreeNode(2)
    >>> common_ancestor(TreeNode(4, TreeNode(7, p, q)), p, q).val
    7
    """

    def find(node: TreeNode | None) -> TreeNode | None:
        """The ancestor if the subtree holds both targets, or else the one that it holds."""
        if node is None or node is p or node is q:
            return node
        left, right = find(node.left), find(node.right)
        return node if left and right else left or right

    ancestor = find(root)
    assert ancestor
    return ancestor
