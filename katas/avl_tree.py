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
    raise NotImplementedError


def between(root: Node | None, low: Any, high: Any) -> list[Any]:
    """Return the keys with `low <= key <= high`, in ascending order.

    Budget: O(log n + k) time to return k keys.
    """
    raise NotImplementedError


def insert(root: Node | None, key: Any) -> Node:
    """Insert `key` if it is absent, and return the new root."""
    raise NotImplementedError


def delete(root: Node | None, key: Any) -> Node | None:
    """Delete `key` if it is present, and return the new root."""
    raise NotImplementedError
