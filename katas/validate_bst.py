"""Validate a binary search tree.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def validate_bst(root: TreeNode) -> bool:
    """Return whether the tree is a valid binary search tree.

    Each node's value must be strictly greater than every value in its left
    subtree, and strictly less than every value in its right subtree.

    Constraints:
    - The tree has 1 to 10,000 nodes.
    - -2³¹ <= node.val <= 2³¹ - 1

    >>> validate_bst(TreeNode(5, TreeNode(3), TreeNode(8)))
    True
    >>> validate_bst(TreeNode(5, TreeNode(3, None, TreeNode(6))))
    False
    """
    raise NotImplementedError
