"""Diameter of a binary tree.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def tree_diameter(root: TreeNode) -> int:
    """Return the number of edges on the longest path between two nodes.

    Constraints:
    - The tree has 1 to 10,000 nodes.
    - -100 <= node.val <= 100

    >>> tree_diameter(TreeNode(5, TreeNode(8, TreeNode(6)), TreeNode(3)))
    3
    """
    diameter = 0

    def get_height(node: TreeNode | None) -> int:
        nonlocal diameter
        if not node:
            return 0
        left, right = get_height(node.left), get_height(node.right)
        diameter = max(diameter, left + right)  # postorder: the path through this node
        return 1 + max(left, right)

    get_height(root)
    return diameter
