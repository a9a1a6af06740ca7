"""Invert a binary tree.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def invert_tree(root: TreeNode | None) -> TreeNode | None:
    """Return the root of the tree, mirrored left to right.

    Constraints:
    - The tree has 0 to 100 nodes.
    - -100 <= node.val <= 100

    >>> root = invert_tree(TreeNode(5, TreeNode(8, TreeNode(6)), TreeNode(3)))
    >>> root.left.val, root.right.val, root.right.right.val
    (3, 8, 6)
    """
    raise NotImplementedError
