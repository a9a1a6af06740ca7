"""All nodes at distance k in a binary tree.

Budget: O(n) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def nodes_at_distance_k(root: TreeNode, target: TreeNode, k: int) -> list[int]:
    """Return the values of the nodes `k` edges from `target`, in any order.

    Constraints:
    - The tree has 1 to 500 nodes, with distinct values from 0 to 500.
    - `target` is a node of the tree, and 0 <= k <= 1,000.

    >>> target = TreeNode(2, TreeNode(4, TreeNode(7)))
    >>> sorted(nodes_at_distance_k(TreeNode(1, target, TreeNode(3)), target, 2))
    [3, 7]
    """
    raise NotImplementedError
