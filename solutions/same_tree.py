"""Same tree.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def same_tree(p: TreeNode | None, q: TreeNode | None) -> bool:
    """Return whether the trees have the same structure and values.

    Constraints:
    - Each tree has 0 to 100 nodes.
    - -10,000 <= node.val <= 10,000

    >>> same_tree(TreeNode(4, TreeNode(7)), TreeNode(4, TreeNode(7)))
    True
    >>> same_tree(TreeNode(4, TreeNode(7)), TreeNode(4, None, TreeNode(7)))
    False
    """
    if not p or not q:
        return p is q
    return p.val == q.val and same_tree(p.left, q.left) and same_tree(p.right, q.right)
