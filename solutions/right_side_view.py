"""Right side view of a binary tree.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def right_side_view(root: TreeNode | None) -> list[int]:
    """Return the rightmost value of each level, from top to bottom.

    Constraints:
    - The tree has 0 to 100 nodes.
    - -100 <= node.val <= 100

    >>> right_side_view(TreeNode(5, TreeNode(8, TreeNode(6)), TreeNode(3)))
    [5, 3, 6]
    """
    view = []
    level = [root] if root else []
    while level:  # BFS, one level per iteration
        view.append(level[-1].val)
        level = [child for node in level for child in (node.left, node.right) if child]
    return view
