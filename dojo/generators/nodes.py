"""Linked lists and binary trees: constructors, strategies and shapes."""

from collections.abc import Callable, Iterable
from functools import wraps
from random import Random
from typing import Any

from hypothesis import strategies as st

from dojo.execution.faults import Fault
from dojo.generators.strategies import Strategy
from dojo.values.nodes import ListNode, TreeNode, link_level_order


def linked(values: Iterable[Any], cycle_to: int | None = None) -> ListNode | None:
    """Build a linked list. With `cycle_to`, the last node links to the node at that index."""
    nodes = [ListNode(value) for value in values]
    head: ListNode | None = link_level_order(nodes, ["next"])
    if cycle_to is not None:
        nodes[-1].next = nodes[cycle_to]
    return head


def tree(level_order: Iterable[Any]) -> TreeNode | None:
    """Build a binary tree from LeetCode's notation, in which None is a missing child."""
    nodes = [None if value is None else TreeNode(value) for value in level_order]
    root: TreeNode | None = link_level_order(nodes, ["left", "right"])
    return root


def nodes_of(root: Any) -> list[Any]:
    """Return the nodes in order, without recursion."""
    nodes: list[Any] = []
    stack: list[Any] = []
    seen = set()
    while root is not None or stack:
        if root is None:
            nodes.append(stack.pop())
            root = nodes[-1].right
        elif id(root) in seen:
            raise Fault(
                "answer", "wrong answer: not a tree, since a node is reachable by two paths"
            )
        else:
            seen.add(id(root))
            stack.append(root)
            root = root.left
    return nodes


def build_search_tree(keys: Iterable[Any]) -> TreeNode | None:
    """Insert `keys` in order into an empty binary search tree."""
    sentinel = TreeNode()
    for key in keys:
        node, side = sentinel, "left"
        while child := getattr(node, side):
            node, side = child, "left" if key < child.val else "right"
        setattr(node, side, TreeNode(key))
    return sentinel.left


def search_trees(
    values: Strategy | None = None, *, min_size: int = 0, max_size: int = 8
) -> Strategy:
    values = st.integers(0, 20) if values is None else values
    return st.lists(values, min_size=min_size, max_size=max_size, unique=True).map(
        build_search_tree
    )


def trees(values: Strategy | None = None, *, min_size: int = 0, max_size: int = 8) -> Strategy:
    """Trees of every shape: each node fills an empty child slot of an earlier one."""

    def build_tree(insertions: list[tuple[Any, int]]) -> TreeNode | None:
        sentinel = TreeNode()
        slots = [(sentinel, "left")]
        for value, slot in insertions:
            setattr(*slots.pop(slot % len(slots)), node := TreeNode(value))
            slots += [(node, "left"), (node, "right")]
        return sentinel.left

    insertion = st.tuples(
        st.integers(-9, 9) if values is None else values, st.integers(0, max_size)
    )
    return st.lists(insertion, min_size=min_size, max_size=max_size).map(build_tree)


def long_list(n: int) -> ListNode | None:
    """A linked list of ascending values."""
    return linked(range(n))


def full_tree(n: int) -> TreeNode | None:
    """A balanced tree."""
    return _build_range_tree(n, lambda low, high: (low + high) // 2)


def left_chain(n: int) -> TreeNode | None:
    """A left-skewed tree."""
    return _build_range_tree(n, lambda low, high: high - 1)


def right_chain(n: int) -> TreeNode | None:
    """A right-skewed tree."""
    return _build_range_tree(n, lambda low, high: low)


def random_tree(n: int) -> TreeNode | None:
    """A random tree."""
    return _build_range_tree(n, Random(n).randrange)


def with_small_values(shape: Callable[[int], TreeNode | None]) -> Callable[[int], TreeNode | None]:
    """The same trees with values from 0 to 99, for a statement that allows no more."""

    @wraps(shape)
    def build_tree(n: int) -> TreeNode | None:
        root = shape(n)
        for node in nodes_of(root):
            node.val %= 100
        return root

    return build_tree


def _build_range_tree(n: int, choose_root: Callable[[int, int], int]) -> TreeNode | None:
    sentinel = TreeNode()
    slots = [(sentinel, "left", 0, n)]
    for parent, side, low, high in slots:
        if low < high:
            setattr(parent, side, node := TreeNode(choose_root(low, high)))
            slots += [(node, "left", low, node.val), (node, "right", node.val + 1, high)]
    return sentinel.left
