"""Build linked lists and binary trees for drills, and read them back."""

from typing import Any

from dojo.execution.faults import Fault
from dojo.generators.nodes import (
    build_search_tree,
    full_tree,
    left_chain,
    linked,
    long_list,
    nodes_of,
    random_tree,
    right_chain,
    search_trees,
    tree,
    trees,
    with_small_values,
)
from dojo.values.nodes import (
    ListNode,
    Node,
    TreeNode,
    find_reachable_nodes,
    get_node_value,
    is_node,
    link_random_pairs,
    list_nodes,
    list_random_pairs,
)

__all__ = [
    "ListNode",
    "Node",
    "TreeNode",
    "build_search_tree",
    "find_reachable_nodes",
    "full_tree",
    "is_node",
    "left_chain",
    "levels_of",
    "link_random_pairs",
    "linked",
    "list_nodes",
    "list_random_pairs",
    "long_list",
    "nodes_of",
    "random_tree",
    "right_chain",
    "search_trees",
    "tree",
    "trees",
    "values_of",
    "with_small_values",
]


def values_of(head: Any) -> list[Any]:
    values = {}
    while head is not None:
        if id(head) in values:
            raise Fault("answer", "wrong answer: the list has a cycle")
        values[id(head)], head = get_node_value(head), head.next
    return list(values.values())


def levels_of(root: Any) -> list[Any]:
    """The inverse of `tree`."""
    nodes_of(root)  # raises unless it is a tree
    queue = [root]
    for node in queue:
        queue += [node.left, node.right] if node else []
    while queue and queue[-1] is None:
        queue.pop()
    return [node and node.val for node in queue]
