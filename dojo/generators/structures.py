"""Grids, graphs and trees: generators of size n for profiling, and parts that drills share."""

from collections.abc import Callable, Sequence
from dataclasses import field, fields, make_dataclass
from functools import partial
from random import Random
from typing import Any

from hypothesis import strategies as st

from dojo.generators import nodes
from dojo.generators.sequences import Generators
from dojo.generators.source_features import SourceFeatures
from dojo.generators.strategies import Strategy
from dojo.values.nodes import Node, TreeNode, build_graph

Edges = list[tuple[int, int]]
Adjacency = list[list[int]]


def build_path_edges(n: int) -> Edges:
    return [(i, i + 1) for i in range(n - 1)]


# Each has the nodes 0 to n − 1, and about as many edges.
GRAPHS: dict[str, Callable[[int], Edges]] = {
    "a path": build_path_edges,
    "a path, reversed": lambda n: [(i + 1, i) for i in range(n - 1)],
    "a cycle": lambda n: [(i, (i + 1) % n) for i in range(n)],
    "a star": lambda n: [(0, i) for i in range(1, n)],
    "a star, directed inward": lambda n: [(i, 0) for i in range(1, n)],
    "a balanced tree": lambda n: [((i - 1) // 2, i) for i in range(1, n)],
    "a ladder": lambda n: [(i, j) for i in range(n) for j in (i + 1, i + 2) if j < n],
}


def build_grid(rows: int, cols: int, get_cell: Callable[[int, int], Any]) -> list[list[Any]]:
    return [[get_cell(row, col) for col in range(cols)] for row in range(rows)]


def grids(cells: Strategy, longest: int = 4, *, min_width: int = 1, max_width: int = 0) -> Strategy:
    """A strategy of grids with up to `longest` rows. `max_width` defaults to `longest` too."""

    def build_strategy(width: int) -> Strategy:
        row = st.lists(cells, min_size=width, max_size=width)
        return st.lists(row, min_size=1, max_size=longest)

    return st.integers(min_width, max_width or longest).flatmap(build_strategy)


def build_grid_generators(features: SourceFeatures, has_string_cells: bool) -> Generators:
    """Grids of n by n cells."""
    values: list[Any] = (
        [*features.strings, "1", "0", "a"] if has_string_cells else [1, 0, *features.numbers]
    )
    values = list(dict.fromkeys(values))
    generators: Generators = {
        f"all {value!r}": _generate_square(lambda n, r, c, m=value: m) for value in values
    }
    for background in values[:3]:
        for corner in values[:4]:
            if corner != background:
                generate = _generate_square(
                    lambda n, r, c, a=corner, b=background: b if r or c else a
                )
                generators[f"all {background!r}, but {corner!r} in a corner"] = generate
    generators["a checkerboard"] = _generate_square(lambda n, r, c: values[(r + c) % 2])
    generators["a diagonal"] = _generate_square(lambda n, r, c: values[r != c])
    if not has_string_cells:
        generators["ascending along rows and columns"] = _generate_square(lambda n, r, c: r + c + 1)
        generators["sorted in row-major order"] = _generate_square(lambda n, r, c: 2 * (r * n + c))
        generators["ascending in zigzag row order"] = _generate_square(
            lambda n, r, c: r * n + (n - 1 - c if r % 2 else c)
        )
        generators["shuffled"] = _generate_shuffled_grid
    return generators


def build_triangle_generators() -> Generators:
    return {"a triangle": lambda n: [Random(i).choices(range(9), k=i + 1) for i in range(n)]}


def build_pair_generators(width: int) -> Generators:
    """Intervals or points; each may have a weight or two after it."""
    rows: dict[str, Callable[[int], Any]] = {
        "disjoint, in order": lambda n: [(2 * i, 2 * i + 1) for i in range(n)],
        "disjoint, shuffled": lambda n: [(2 * i, 2 * i + 1) for i in Random(n).sample(range(n), n)],
        "disjoint, in reverse": lambda n: [(2 * i, 2 * i + 1) for i in reversed(range(n))],
        "nested": lambda n: [(i, 2 * n - i) for i in range(n)],
        "overlapping": lambda n: [(i, i + n) for i in Random(n).sample(range(n), n)],
        "all equal": lambda n: [(1, 2)] * n,
    }
    return {
        f"{description}, in rows of {width}": _generate_rows(generate, width)
        for description, generate in rows.items()
    }


def build_edge_list_generators(width: int) -> Generators:
    suffix = ", with weights" if width > 2 else ""
    return {
        f"{description}{suffix}{numbering}": _generate_rows(build_edges, width, first)
        for first, numbering in enumerate(["", ", from 1"])
        for description, build_edges in GRAPHS.items()
    }


def build_adjacency_generators(
    convert: Callable[[Adjacency], Any], directions: Sequence[bool] = (True, False)
) -> Generators:
    """`directions` holds True for directed graphs, and False for undirected ones."""

    def generate(build_edges: Callable[[int], Edges], is_directed: bool, n: int) -> Any:
        adjacency: Adjacency = [[] for _ in range(n)]
        for a, b in build_edges(n):
            adjacency[a].append(b)
            if not is_directed:
                adjacency[b].append(a)
        return convert(adjacency)

    return {
        description if is_directed else f"{description}, undirected": partial(
            generate, build_edges, is_directed
        )
        for is_directed in directions
        for description, build_edges in GRAPHS.items()
    }


def get_edge_weight(a: int, b: int) -> int:
    return (7 * a + 13 * b) % 97 + 1


def build_tree_generators() -> Generators:
    return {
        "a left-skewed tree": nodes.left_chain,
        "a right-skewed tree": nodes.right_chain,
        "a balanced search tree": nodes.full_tree,
        "a random search tree": nodes.random_tree,
        "a zigzag": lambda n: _build_chain(
            [i if i % 2 else 2 * n - i for i in range(n)], "left", "right"
        ),
        "a balanced tree of equal values": lambda n: nodes.tree([1] * (n - 1)),
        "a skewed tree of equal values": lambda n: _build_chain([1] * n, "left"),
        "half as long: equal except the last": lambda n: _build_chain([1] * (n // 2) + [0], "left"),
        "a symmetric tree of two skewed subtrees": lambda n: TreeNode(
            1, _build_chain([1] * (n // 2), "left"), _build_chain([1] * (n // 2), "right")
        ),
    }


def infer_node_class(features: SourceFeatures) -> type:
    """LeetCode has several classes called `Node`. The fields in use tell which is meant."""
    if "children" in features.attributes:
        links = ["children"]
    elif "random" in features.attributes and "next" in features.attributes:
        links = ["next", "random"]
    elif features.attributes & {"left", "right"}:
        links = ["left", "right", *features.attributes & {"next"}]
    elif "next" in features.attributes:
        links = ["next"]
    else:
        return Node
    node_fields = [(name, Any, field(default=None)) for name in ("val", *links)]
    return make_dataclass("Node", node_fields, eq=False)


def build_node_generators(cls: type) -> Generators:
    """Graphs, trees or linked lists of the node class `cls`."""
    link_name, convert = fields(cls)[1].name, partial(build_graph, cls)
    if link_name == "neighbors":
        return build_adjacency_generators(convert, directions=[False])
    generators = build_adjacency_generators(convert)
    branching = {"children": ["a star", "a balanced tree"], "left": ["a balanced tree"]}
    return {
        description: generators[description]
        for description in ("a path", *branching.get(link_name, []))
    }


def _generate_square(get_cell: Callable[..., Any]) -> Callable[[int], Any]:
    return lambda n: build_grid(n, n, partial(get_cell, n))


def _generate_shuffled_grid(n: int) -> list[list[int]]:
    values = Random(n).sample(range(n * n), n * n)
    return [values[start : start + n] for start in range(0, n * n, n)]


def _generate_rows(
    generate: Callable[[int], Edges], width: int, first: int = 0
) -> Callable[[int], Any]:
    return lambda n: [
        [a + first, b + first, *[get_edge_weight(a, b)] * (width - 2)] for a, b in generate(n)
    ]


def _build_chain(values: list[int], *sides: str) -> TreeNode:
    chain = [TreeNode(value) for value in values]
    for index, child in enumerate(chain[1:]):
        setattr(chain[index], sides[index % len(sides)], child)
    return chain[0]
