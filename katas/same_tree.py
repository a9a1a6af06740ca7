"""Compare two binary trees.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def same_tree(p: TreeNode | None, q: TreeNode | None) -> bool:
    """Say whether the trees have one shape, and equal values throughout.

    Each has 0 to 100 nodes, with values from -10,000 to 10,000.

    >>> same_tree(TreeNode(4, TreeNode(7)), TreeNode(4, TreeNode(7)))
    True
    >>> same_tree(TreeNode(4, TreeNode(7)), TreeNode(4, None, TreeNode(7)))
    False
    """
    raise NotImplementedError
