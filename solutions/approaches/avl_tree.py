from typing import Any

from solutions.avl_tree import Node


def full_inorder_traversal(root: Node | None, low: Any, high: Any) -> list[Any]:
    """Brute force: traverse all the keys in order, and keep those within the range."""
    if root is None:
        return []
    left = full_inorder_traversal(root.left, low, high)
    right = full_inorder_traversal(root.right, low, high)
    return [*left, root.key, *right] if low <= root.key <= high else left + right
