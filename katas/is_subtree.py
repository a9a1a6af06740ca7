"""Find one binary tree inside another.

Budget: O(n·m) time, for trees of n and m nodes.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def is_subtree(root: TreeNode, sub_root: TreeNode) -> bool:
    """Say whether some node of `root`, with all below it, equals `sub_root`.

    Equal trees have one shape and the same values. `root` has 1 to 2,000
    nodes and `sub_root` 1 to 1,000, with values from -10,000 to 10,000.

    >>> is_subtree(TreeNode(5, TreeNode(8), TreeNode(3)), TreeNode(8))
    True
    >>> is_subtree(TreeNode(5, TreeNode(8, TreeNode(6))), TreeNode(8))
    False
    """
    raise NotImplementedError
