"""Maximum path sum in a binary tree.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def max_path_sum(root: TreeNode) -> int:
    """Return the maximum sum of the values on a non-empty path.

    A path is a sequence of distinct nodes, each connected to the next by an
    edge. It may start and end at any node.

    Constraints:
    - The tree has 1 to 30,000 nodes.
    - -1,000 <= node.val <= 1,000

    >>> max_path_sum(TreeNode(-2, TreeNode(8, TreeNode(-6)), TreeNode(3)))
    9
    """
    raise NotImplementedError
