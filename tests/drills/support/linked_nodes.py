"""Build and traverse lists of the linked_list kata's `Node`."""

from itertools import pairwise

from solutions.linked_list import Node


def build_list(values, cycle_to=None):
    """Link `values`. With `cycle_to`, the last node links to the one at that index."""
    nodes = [*map(Node, values)]
    for node, next_node in pairwise([*nodes, None if cycle_to is None else nodes[cycle_to]]):
        node.next = next_node
    return nodes[0] if nodes else None


def list_nodes(head):
    """List each node once, even if there is a cycle."""
    nodes = {}
    while isinstance(head, Node) and head not in nodes:
        nodes[head], head = None, head.next
    return list(nodes)


def get_values(nodes):
    return [node.value for node in nodes]


def is_acyclic(head):
    return head is None or list_nodes(head)[-1].next is None
