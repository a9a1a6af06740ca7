"""Validate a binary search tree.

Budget: O(n) time.
"""

import math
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
    return _is_valid(root, -math.inf, math.inf)


def _is_valid(node: TreeNode | None, low: float, high: float) -> bool:
    """Return whether the subtree is a BST with every value in (low, high)."""
    if not node:
        return True
    return (
        low < node.val < high
        and _is_valid(node.left, low, node.val)
        and _is_valid(node.right, node.val, high)
    )
