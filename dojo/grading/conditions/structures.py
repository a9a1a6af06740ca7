"""The properties of grids, intervals, graphs and trees."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from graphlib import CycleError, TopologicalSorter
from itertools import combinations, pairwise
from typing import Any

from dojo.values.nodes import (
    find_reachable_nodes,
    get_node_fields,
    get_node_value,
    is_node,
    list_random_pairs,
)

type Rows = Sequence[Sequence[Any]]
type Edge = tuple[Hashable, Hashable]

# Types cannot tell a list of intervals from an edge list or a grid, but parameter names can.
_INTERVAL_NAMES = {"intervals"}
_EDGE_NAMES = {"edges", "prerequisites"}
_RECORD_NAMES = {"points", "centers", "clauses", "accounts", "lists"}
_MAX_PAIRED_COUNT = 400  # intervals; all their pairs are compared


def select_true(subject: str, predicates: Mapping[str, object]) -> Iterator[str]:
    return (f"{subject} {predicate}" for predicate, is_true in predicates.items() if is_true)


def describe_table(name: str, rows: Rows) -> Iterator[str]:
    """`rows` are not empty, and have equal lengths."""
    if name in _INTERVAL_NAMES and len(rows[0]) == 2:
        yield from _describe_intervals(name, rows)
    elif name in _EDGE_NAMES and len(rows[0]) > 1:
        yield from _describe_edges(name, [(row[0], row[1]) for row in rows])
    elif name not in _RECORD_NAMES:
        yield from describe_shape(name, len(rows), len(rows[0]))
        yield from _describe_cells(name, rows)
    elif name == "points" and len({sum(x * x for x in row) for row in rows}) < len(rows):
        yield f"two {name} are equally far from the origin"


def describe_shape(name: str, row_count: int, column_count: int) -> Iterator[str]:
    return select_true(
        name,
        {
            "has one row": row_count == 1,
            "has one column": column_count == 1,
            "has one row or one column": 1 in (row_count, column_count),
            "has several rows and several columns": min(row_count, column_count) > 1,
            "is square": row_count == column_count,
            "is not square": row_count != column_count,
            "has more rows than columns": row_count > column_count,
            "has more columns than rows": row_count < column_count,
            "has an odd number of rows": row_count % 2,
            "has an odd number of columns": column_count % 2,
        },
    )


def _describe_cells(name: str, grid: Rows) -> Iterator[str]:
    columns = [*zip(*grid)]
    regions = {
        "its first row": grid[0],
        "its last row": grid[-1],
        "its first column": columns[0],
        "its last column": columns[-1],
        "its first row or column": [*grid[0], *columns[0]],
        "its top-left cell": grid[0][:1],
        "its interior": [cell for row in grid[1:-1] for cell in row[1:-1]],
    }
    counts = Counter(cell for row in grid for cell in row)
    diagonal_values = {
        a
        for upper, lower in pairwise(grid)
        for a, b in (*zip(upper, lower[1:]), *zip(upper[1:], lower))
        if a == b
    }
    for value in (0, 1, 2) if type(grid[0][0]) is not str else "01":
        yield from (f"{name} has {value!r} in {n}" for n, r in regions.items() if value in r)
        yield from select_true(
            name,
            {
                f"contains no {value!r}": not counts[value],
                f"contains more than one {value!r}": counts[value] > 1,
                f"has {value!r} in two diagonally adjacent cells": value in diagonal_values,
            },
        )
    if any(a == b for line in (*grid, *columns) for a, b in pairwise(line)):
        yield f"{name} has equal adjacent cells"


def _describe_intervals(name: str, intervals: Rows) -> Iterator[str]:
    starts, ends = [*zip(*intervals)]
    yield from select_true(
        name,
        {
            "is not sorted by start": [*starts] != sorted(starts),
            "is not sorted by end": [*ends] != sorted(ends),
            "has two equal starts": len(set(starts)) < len(starts),
            "has two equal ends": len(set(ends)) < len(ends),
            "has an interval of length 0": any(start == end for start, end in intervals),
        },
    )
    for a, b in combinations(intervals[:_MAX_PAIRED_COUNT], 2):
        yield from _relate_intervals("one interval", a, "another", b)
        yield from _relate_intervals("one interval", b, "another", a)


def _relate_intervals(a_name: str, a: Sequence[int], b_name: str, b: Sequence[int]) -> list[str]:
    predicates = {
        f"overlaps {b_name}": a[0] < b[1] and b[0] < a[1],
        f"ends where {b_name} starts": a[1] == b[0],
        f"starts where {b_name} ends": a[0] == b[1] and b_name != "another",
        f"lies inside {b_name}": b[0] <= a[0] and a[1] <= b[1],
        f"starts after {b_name} and ends before it": b[0] < a[0] and a[1] < b[1],
    }
    return [*select_true(a_name, predicates)]


def _count_components(edges: Iterable[Edge]) -> int:
    components: dict[Hashable, set[Hashable]] = {}
    for u, v in edges:
        pair = components.setdefault(u, {u}), components.setdefault(v, {v})
        smaller, larger = sorted(pair, key=len)
        if smaller is not larger:
            larger |= smaller
            components |= dict.fromkeys(smaller, larger)
    return len({*map(id, components.values())})


def _has_directed_cycle(edges: Iterable[Edge]) -> bool:
    sorter = TopologicalSorter[Hashable]()
    for edge in edges:
        sorter.add(*edge)
    try:
        sorter.prepare()
    except CycleError:
        return True
    return False


def _describe_edges(name: str, edges: Sequence[Edge]) -> Iterator[str]:
    vertex_count = len({vertex for edge in edges for vertex in edge})
    component_count = _count_components(edges)
    sources, targets = [*zip(*edges)]
    return select_true(
        name,
        {
            "has a self-loop": any(u == v for u, v in edges),
            "has a cycle, ignoring direction": len(edges) > vertex_count - component_count,
            "has no cycle, ignoring direction": len(edges) == vertex_count - component_count,
            "has a directed cycle": _has_directed_cycle(edges),
            "has an edge in both directions": not set(edges).isdisjoint(zip(targets, sources)),
            "forms several components": component_count > 1,
            "has two edges with the same first vertex": len(set(sources)) < len(edges),
            "has two edges with the same second vertex": len(set(targets)) < len(edges),
        },
    )


def describe_adjacency(name: str, graph: Mapping[Any, Any]) -> Iterator[str]:
    if not all(type(neighbors) in (list, dict) for neighbors in graph.values()):
        return
    if not all(graph.values()):
        yield f"{name} has a key with an empty value"
    edges = [(u, v) for u, neighbors in graph.items() for v in neighbors]
    if name in ("graph", "network") and edges and all(type(v) in (int, str) for _, v in edges):
        yield from _describe_edges(name, edges)
        if any(v not in graph for _, v in edges):
            yield f"{name} has a neighbor that is not a key"


def describe_nodes(name: str, root: Any) -> Iterator[str]:
    nodes, shared_ids = find_reachable_nodes([root])
    fields = get_node_fields(root)
    if "random" in fields:
        offsets = [j - i for i, (_, j) in enumerate(list_random_pairs(root)) if j is not None]
        yield from select_true(
            name,
            {
                "has a node whose random is None": len(offsets) < len(nodes),
                "has a node whose random is not None": offsets,
                "has a node whose random is itself": 0 in offsets,
                "has a node whose random is a later node": max(offsets, default=0) > 0,
                "has a node whose random is an earlier node": min(offsets, default=0) < 0,
            },
        )
    elif "next" in fields and shared_ids:
        yield f"{name} has a cycle"
    elif "neighbors" in fields:
        degrees = [len(node.neighbors) for node in nodes]
        if sum(degrees) >= 2 * len(nodes):
            yield f"{name} has a cycle"
    elif "left" in fields and not shared_ids:
        yield from _describe_tree(name, nodes)


def _describe_tree(name: str, nodes: Sequence[Any]) -> Iterator[str]:
    """`nodes` are in level order."""
    heights, imbalances, paths = {id(None): 0}, [], []
    for node in reversed(nodes):
        left, right = heights[id(node.left)], heights[id(node.right)]
        heights[id(node)] = 1 + max(left, right)
        imbalances.append(left - right)
        paths.append(left + right)
    children = {(node.left is not None, node.right is not None) for node in nodes}
    links = [(node, child) for node in nodes for child in (node.left, node.right) if child]
    return select_true(
        name,
        {
            "has a node with one child": children & {(True, False), (False, True)},
            "has a node with only a left child": (True, False) in children,
            "has a node with only a right child": (False, True) in children,
            "has a node with two children": (True, True) in children,
            "is not height-balanced": max(map(abs, imbalances)) > 1,
            "is height-balanced": max(map(abs, imbalances)) <= 1,
            "has a deeper left subtree than right": imbalances[-1] > 0,
            "has a deeper right subtree than left": imbalances[-1] < 0,
            "has subtrees whose heights differ by at most 1": abs(imbalances[-1]) <= 1,
            "has a node whose left subtree is the deeper one": max(imbalances) > 0,
            "has a node whose right subtree is the deeper one": min(imbalances) < 0,
            "is not on the tree's longest path": paths[-1] < max(paths),
            "has a child with its parent's value": any(
                get_node_value(node) == get_node_value(child) for node, child in links
            ),
            "has every child on the correct side of its parent for a BST": all(
                _is_ordered(*((child, node) if child is node.left else (node, child)))
                for node, child in links
            ),
        },
    )


def _is_ordered(first: Any, second: Any) -> bool:
    a, b = get_node_value(first), get_node_value(second)
    return type(a) is type(b) is int and a < b


def describe_related_structures(arguments: Mapping[str, Any]) -> Iterator[str]:
    for (a_name, a), (b_name, b) in combinations(arguments.items(), 2):
        if a_name in _INTERVAL_NAMES and b_name.endswith("interval"):
            for interval in a:
                yield from _relate_intervals(b_name, b, "an interval", interval)
            if all(end < b[1] for _, end in a):
                yield f"{b_name} ends after every interval"
            if all(b[0] < start for start, _ in a):
                yield f"{b_name} starts before every interval"
        elif b_name in _EDGE_NAMES and type(a) is int:
            if len({vertex for edge in b for vertex in edge[:2]}) < a:
                yield f"a vertex is in none of the {b_name}"
            if len(b) == a - 1:
                yield f"{b_name} has length {a_name} - 1"
        elif is_node(a) and is_node(b):
            if a is b:
                yield f"{a_name} is {b_name}"
            elif any(node is b for node in find_reachable_nodes([a])[0]):
                yield f"{b_name} is a descendant of {a_name}"
            elif any(node is a for node in find_reachable_nodes([b])[0]):
                yield f"{a_name} is a descendant of {b_name}"
