"""Generate copies of a case whose nodes have fewer duplicate values."""

from collections.abc import Iterator, Mapping
from typing import Any

from dojo.values.copying import Copier
from dojo.values.nodes import find_reachable_nodes, get_node_fields, get_node_value, is_node

_MAX_NODE_COUNT = 20


def generate_relabeled_cases(
    args: tuple[Any, ...], classes: Mapping[str, type]
) -> Iterator[tuple[Any, ...]]:
    """Each has more distinct values than `args`. `classes` are the kata's node classes."""
    nodes, shared_ids = find_reachable_nodes(args)
    values = [*map(get_node_value, nodes)]
    if len(nodes) > _MAX_NODE_COUNT or {*map(type, values)} != {int}:
        return
    if len(set(values)) == len(values):
        return
    orders = [nodes] if shared_ids else [_traverse(args, False), _traverse(args, True)]
    # A stable sort preserves the order of the values, which a sorted list or a BST needs.
    orders += [sorted(order, key=get_node_value) for order in orders]
    labelings = [[order.index(node) + 1 for node in nodes] for order in orders]
    unused = sorted({v + step for v in values for step in (-1, 1)} - set(values))[-3:]
    for index, value in enumerate(values):
        if values.count(value) > 1:
            labelings += [[*values[:index], new, *values[index + 1 :]] for new in unused[::-1]]
    for labeling in dict.fromkeys(map(tuple, labelings)):
        relabeled = Copier(classes, classes)(args)
        for node, value in zip(find_reachable_nodes(relabeled)[0], labeling):
            setattr(node, next(iter(get_node_fields(node))), value)
        yield relabeled


def _traverse(value: Any, is_inorder: bool) -> list[Any]:
    """Return the nodes of the acyclic structures in `value`, in preorder or inorder."""
    if type(value) in (list, tuple):
        return [node for item in value for node in _traverse(item, is_inorder)]
    if not is_node(value):
        return []
    _, *links = get_node_fields(value).values()
    split = 1 if is_inorder and len(links) == 2 else 0
    return [*_traverse(links[:split], is_inorder), value, *_traverse(links[split:], is_inorder)]
