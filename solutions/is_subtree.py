"""Subtree of another tree.

Budget: O(n·m) time, for trees of n and m nodes.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def is_subtree(root: TreeNode, sub_root: TreeNode) -> bool:
    """Return whether some subtree of `root` equals `sub_root`.

    A subtree is a node with all of its descendants. Equal trees have the same
    structure and values.

    Constraints:
    - `root` has 1 to 2,000 nodes, and `sub_root` 1 to 1,000.
    - -10,000 <= node.val <= 10,000

    >>> is_subtree(TreeNode(5, TreeNode(8), TreeNode(3)), TreeNode(8))
    True
    >>> is_subtree(TreeNode(5, TreeNode(8, TreeNode(6))), TreeNode(8))
    False
    """
    # Hash consing: equal subtrees get the same ID, so comparing two takes O(1).
    ids: dict[tuple[int, int | None, int | None], int] = {}

    def get_id(node: TreeNode | None) -> int | None:
        if not node:
            return None
        key = (node.val, get_id(node.left), get_id(node.right))
        return ids.setdefault(key, len(ids))

    get_id(root)
    id_count = len(ids)
    get_id(sub_root)
    return len(ids) == id_count  # every subtree of sub_root already had an ID
