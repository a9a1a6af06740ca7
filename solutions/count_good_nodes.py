"""Count the good nodes in a binary tree.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def count_good_nodes(root: TreeNode) -> int:
    """Return the number of nodes that have no ancestor with a greater value.

    Constraints:
    - The tree has 1 to 100,000 nodes.
    - -10,000 <= node.val <= 10,000

    >>> count_good_nodes(TreeNode(5, TreeNode(2, TreeNode(4)), TreeNode(5)))
    2
    """

    def dfs(node: TreeNode | None, path_max: int) -> int:
        if node is None:
            return 0
        is_good = node.val >= path_max
        path_max = max(path_max, node.val)
        return is_good + dfs(node.left, path_max) + dfs(node.right, path_max)

    return dfs(root, root.val)
