"""Rebuild a binary tree from two traversals.

Budget: O(n²) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def build_tree(preorder: list[int], inorder: list[int]) -> TreeNode | None:
    """Return the root of the tree that has these two traversals.

    Preorder lists a node, its left subtree, then its right; inorder has the
    node between the two. There are 1 to 3,000 distinct values, from -3,000
    to 3,000.

    >>> root = build_tree([5, 8, 6, 3], [6, 8, 5, 3])
    >>> root.val, root.left.val, root.left.left.val, root.right.val
    (5, 8, 6, 3)
    """
    raise NotImplementedError
