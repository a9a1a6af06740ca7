"""Maximum depth of a binary tree.

Budget: O(n) time for n nodes.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def max_depth(root: TreeNode | None) -> int:
    """Return the number of nodes on the longest root-to-leaf path.

    Constraints:
    - The tree has 0 to 10,000 nodes.
    - -100 <= node.val <= 100

    >>> max_depth(TreeNode(4, TreeNode(1), TreeNode(8, TreeNode(6))))
    3
    """
    if root is None:
        return 0
    return 1 + max(max_depth(root.left), max_depth(root.right))
