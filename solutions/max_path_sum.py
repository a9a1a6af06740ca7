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
    best = root.val

    def get_max_gain(node: TreeNode | None) -> int:
        """Return the maximum sum of a downward path from `node`, or 0 for the empty one."""
        nonlocal best
        if not node:
            return 0
        left, right = get_max_gain(node.left), get_max_gain(node.right)
        best = max(best, left + node.val + right)  # the path whose highest node is this one
        return max(0, node.val + max(left, right))  # a parent can extend only one side

    get_max_gain(root)
    return best
