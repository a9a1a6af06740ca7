"""An AVL tree (平衡二叉树).

A tree is its root `Node`, or None if it is empty. Keys are comparable, but
need not be numbers. At every node of an AVL tree:

- keys in the left subtree are smaller, and those in the right are larger;
- `height` is 1 + max(left height, right height); an empty tree's is 0;
- the heights of the two subtrees differ by at most 1.

Each function is given an AVL tree. Only `insert` and `delete` may modify it,
and they may return any valid AVL tree of the resulting keys.

    >>> root = None
    >>> for key in [1, 2, 3, 4, 5]:
    ...     root = insert(root, key)
    >>> root = delete(root, 3)
    >>> contains(root, 3), contains(root, 4), between(root, 2, 5)
    (False, True, [2, 4, 5])

Budget: O(log n) time per call, on a tree of n keys.
"""

from dataclasses import dataclass
from typing import Any


@dataclass(eq=False)
class Node:
    """A tree node, with the height of the subtree rooted at it."""

    key: Any
    left: Node | None = None
    right: Node | None = None
    height: int = 1


def contains(root: Node | None, key: Any) -> bool:
    """Return whether `key` is in the tree."""
    while root and key != root.key:
        root = root.left if key < root.key else root.right
    return root is not None


def between(root: Node | None, low: Any, high: Any) -> list[Any]:
    """Return the keys with `low <= key <= high`, in ascending order.

    Budget: O(log n + k) time to return k keys.
    """
    keys = []

    def visit(node: Node | None) -> None:
        if node:
            if low < node.key:
                visit(node.left)
            if low <= node.key <= high:
                keys.append(node.key)
            if node.key < high:
                visit(node.right)

    visit(root)
    return keys


def insert(root: Node | None, key: Any) -> Node:
    """Insert `key` if it is absent, and return the new root."""
    if root is None:
        return Node(key)
    if key < root.key:
        root.left = insert(root.left, key)
    elif key > root.key:
        root.right = insert(root.right, key)
    return _rebalance(root)


def delete(root: Node | None, key: Any) -> Node | None:
    """Delete `key` if it is present, and return the new root."""
    if root is None:
        return None
    if key < root.key:
        root.left = delete(root.left, key)
    elif key > root.key:
        root.right = delete(root.right, key)
    elif root.right is None:
        return root.left
    else:  # replace the key with its inorder successor
        successor = root.right
        while successor.left:
            successor = successor.left
        root.key = successor.key
        root.right = delete(root.right, successor.key)
    return _rebalance(root)


def _rebalance(node: Node) -> Node:
    """Rebalance `node`, whose subtrees are AVL trees with heights at most 2 apart."""
    # The left-left and right-right cases take a single rotation. The left-right and right-left
    # cases take a double rotation, which rotates the child first.
    if node.left and _get_balance_factor(node) == -2:
        if _get_balance_factor(node.left) == 1:
            node.left = _rotate_left(node.left)
        return _rotate_right(node)
    if node.right and _get_balance_factor(node) == 2:
        if _get_balance_factor(node.right) == -1:
            node.right = _rotate_right(node.right)
        return _rotate_left(node)
    _update_height(node)
    return node


def _rotate_left(node: Node) -> Node:
    """Make the right child of `node` the subtree's root, and return it."""
    new_root = node.right
    assert new_root
    node.right, new_root.left = new_root.left, node
    _update_height(node)  # the lower node first
    _update_height(new_root)
    return new_root


def _rotate_right(node: Node) -> Node:
    """Make the left child of `node` the subtree's root, and return it."""
    new_root = node.left
    assert new_root
    node.left, new_root.right = new_root.right, node
    _update_height(node)
    _update_height(new_root)
    return new_root


def _get_balance_factor(node: Node) -> int:
    return _get_height(node.right) - _get_height(node.left)


def _update_height(node: Node) -> None:
    node.height = 1 + max(_get_height(node.left), _get_height(node.right))


def _get_height(node: Node | None) -> int:
    return node.height if node else 0
