"""Serialize and deserialize a binary tree.

Choose any format, as long as the string alone determines the tree.

Constraints:
- The tree has 0 to 10,000 nodes.
- -1,000 <= node.val <= 1,000

    >>> root = deserialize(serialize(TreeNode(-4, None, TreeNode(12))))
    >>> root.val, root.left, root.right.val
    (-4, None, 12)

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def serialize(root: TreeNode | None) -> str:
    """Return a string that encodes the tree."""
    raise NotImplementedError


def deserialize(data: str) -> TreeNode | None:
    """Return the tree that `serialize` encoded as `data`."""
    raise NotImplementedError
