"""Kth smallest element in a binary search tree.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def kth_smallest(root: TreeNode, k: int) -> int:
    """Return the kth smallest value in the BST, counting from 1.

    Constraints:
    - The tree has n nodes, and 1 <= k <= n <= 10,000.
    - The values are distinct, and 0 <= node.val <= 10,000.

    >>> kth_smallest(TreeNode(7, TreeNode(2, None, TreeNode(4))), 2)
    4
    """
    raise NotImplementedError
