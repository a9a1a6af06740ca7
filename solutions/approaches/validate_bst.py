from itertools import pairwise

from solutions.validate_bst import TreeNode


def brute_force(root: TreeNode | None) -> bool:
    """Compare each node with every one of its descendants."""
    return not root or (
        all(value < root.val for value in _traverse_inorder(root.left))
        and all(value > root.val for value in _traverse_inorder(root.right))
        and brute_force(root.left)
        and brute_force(root.right)
    )


def inorder_traversal(root: TreeNode) -> bool:
    """Check that the inorder traversal is strictly increasing."""
    return all(a < b for a, b in pairwise(_traverse_inorder(root)))


def _traverse_inorder(root: TreeNode | None) -> list[int]:
    values = []

    def dfs(node: TreeNode | None) -> None:
        if node:
            dfs(node.left)
            values.append(node.val)
            dfs(node.right)

    dfs(root)
    return values
