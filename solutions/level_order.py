"""Values of a binary tree, by level.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def level_order(root: TreeNode | None) -> list[list[int]]:
    """Return each level's values from left to right, top level first.

    Constraints:
    - The tree has 0 to 2,000 nodes.
    - -1,000 <= node.val <= 1,000

    >>> level_order(TreeNode(5, TreeNode(8, TreeNode(6)), TreeNode(3)))
    [[5], [8, 3], [6]]
    >>> level_order(None)
    []
    """
    levels = []
    level = [root] if root else []
    while level:  # BFS, one level per iteration
        levels.append([node.val for node in level])
        level = [child for node in level for child in (node.left, node.right) if child]
    return levels
