"""Construct a binary tree from its preorder and inorder traversals.

Budget: O(n²) time.
"""

from dataclasses import dataclass


@dataclass(eq=False)
class TreeNode:
    val: int = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


def build_tree(preorder: list[int], inorder: list[int]) -> TreeNode | None:
    """Return the root of the tree that has these two traversals.

    Preorder is node, left, right; inorder is left, node, right.

    Constraints:
    - The tree has 1 to 3,000 nodes, with distinct values.
    - -3,000 <= node.val <= 3,000

    >>> root = build_tree([5, 8, 6, 3], [6, 8, 5, 3])
    >>> root.val, root.left.val, root.left.left.val, root.right.val
    (5, 8, 6, 3)
    """
    inorder_index = {value: i for i, value in enumerate(inorder)}
    roots = iter(preorder)  # the recursion creates the nodes in preorder

    def build_subtree(start: int, stop: int) -> TreeNode | None:
        if start == stop:
            return None
        value = next(roots)
        mid = inorder_index[value]
        return TreeNode(value, build_subtree(start, mid), build_subtree(mid + 1, stop))

    return build_subtree(0, len(inorder))
