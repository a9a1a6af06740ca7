"""The node classes of linked lists, trees and graphs: linking and traversal."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, is_dataclass
from typing import Any


@dataclass(eq=False)
class ListNode:
    val: Any = 0
    next: ListNode | None = None


@dataclass(eq=False)
class TreeNode:
    val: Any = 0
    left: TreeNode | None = None
    right: TreeNode | None = None


@dataclass(eq=False)
class Node:
    val: Any = 0
    neighbors: Any = None

    def __post_init__(self) -> None:
        if self.neighbors is None:
            self.neighbors = []


NODE_CLASSES: dict[str, type] = {cls.__name__: cls for cls in (ListNode, TreeNode, Node)}


def get_node_class_name(cls: type) -> str | None:
    """Nodes are recognized by class name, since each attempt defines its own classes."""
    for base in cls.__mro__:
        if base.__name__ in NODE_CLASSES:
            return base.__name__
    return None


def is_node(value: Any) -> bool:
    return get_node_class_name(type(value)) is not None


def get_node_fields(node: Any) -> dict[str, Any]:
    """The node's fields by name, its value first."""
    names = [f.name for f in fields(node)] if is_dataclass(node) else getattr(node, "__slots__", ())
    return {name: getattr(node, name, None) for name in names} or dict(vars(node))


def get_node_value(node: Any) -> Any:
    return next(iter(get_node_fields(node).values()))


def link_level_order(nodes: Sequence[Any], link_names: Sequence[str]) -> Any:
    """Link `nodes` into a list or tree, and return the root. None is a missing child."""
    children = iter(nodes[1:])
    for node in filter(None, nodes):
        for name in link_names:
            setattr(node, name, next(children, None))
    return nodes[0] if nodes else None


def build_graph(node_class: type, adjacency: Sequence[Sequence[int]]) -> Any:
    """Return the first of the nodes with the values 1 to n. `adjacency` holds 0-based indices."""
    link_name, *extra_link_names = [field.name for field in fields(node_class)][1:]
    nodes = [node_class(index + 1) for index in range(len(adjacency))]
    for node, indices in zip(nodes, adjacency):
        successors = [nodes[index] for index in indices]
        if link_name in ("neighbors", "children"):
            setattr(node, link_name, successors)
        elif link_name == "left":
            node.left, node.right, *_ = *successors, None, None
        else:
            node.next, *_ = *successors, None
            vars(node).update(dict.fromkeys(extra_link_names, nodes[-1]))
    return nodes[0] if nodes else None


def has_random_pointer(node: Any) -> bool:
    return is_node(node) and get_node_fields(node).keys() == {"val", "next", "random"}


def list_nodes(head: Any) -> list[Any]:
    """Follow `next` from `head`. Each node is listed once, even if there is a cycle."""
    nodes: dict[int, Any] = {}
    while is_node(head) and id(head) not in nodes:
        nodes[id(head)], head = head, head.next
    return list(nodes.values())


def link_random_pairs(node_class: type, pairs: Sequence[Sequence[Any]]) -> Any:
    """Build a list from LeetCode's notation: [value, index of `random` or None] for each node."""
    nodes = [node_class(value) for value, _ in pairs]
    for node, (_, index) in zip(nodes, pairs):
        node.random = None if index is None else nodes[index]
    return link_level_order(nodes, ["next"])


def list_random_pairs(head: Any) -> list[list[Any]]:
    """The inverse of `link_random_pairs`. A `random` outside the list has the index -1."""
    nodes = list_nodes(head)
    indices = {id(None): None} | {id(node): index for index, node in enumerate(nodes)}
    return [[node.val, indices.get(id(node.random), -1)] for node in nodes]


def _filter_nodes(values: Iterable[Any]) -> Iterator[Any]:
    """The nodes among `values`, or in lists among them."""
    for value in values:
        if type(value) in (list, tuple):
            yield from filter(is_node, value)
        elif value is not None and type(value) is not int and is_node(value):
            yield value


def find_reachable_nodes(values: Iterable[Any]) -> tuple[list[Any], set[int]]:
    """Return the nodes reachable from `values` in BFS order, and the ids of the shared ones."""
    entries, shared_ids = _traverse_nodes(values)
    return [node for node, _ in entries.values()], shared_ids


def _traverse_nodes(values: Iterable[Any]) -> tuple[dict[int, tuple[Any, list[Any]]], set[int]]:
    """Return each node and its field values, keyed by its id, and the ids of the shared nodes."""
    queue = list(_filter_nodes(values))
    entries, shared_ids = {}, set()
    names_by_class: dict[type, list[str]] = {}  # `fields` costs more than the rest of the loop
    for node in queue:
        if id(node) in entries:
            shared_ids.add(id(node))
            continue
        if names := names_by_class.get(type(node)):
            field_values = [getattr(node, name, None) for name in names]
        else:
            field_values = [*(node_fields := get_node_fields(node)).values()]
            if is_dataclass(node):
                names_by_class[type(node)] = [*node_fields]
        entries[id(node)] = node, field_values
        queue += _filter_nodes(field_values)
    return entries, shared_ids


def serialize_nodes(root: Any) -> list[list[Any]]:
    """Plain data, equal for two structures only if they have the same shape and values."""
    entries, _ = _traverse_nodes([root])
    references = {node_id: ("node", index) for index, node_id in enumerate(entries)}

    def serialize_field(value: Any) -> Any:
        return (
            [*map(serialize_field, value)]
            if type(value) is list
            else references.get(id(value), value)
        )

    return [[*map(serialize_field, field_values)] for _, field_values in entries.values()]
