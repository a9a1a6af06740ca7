"""Infer a `Schema` from example values, including those of trees, graphs and scripts."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain
from typing import Any

from dojo.generators.nodes import linked, nodes_of
from dojo.generators.schemas import (
    Character,
    Choice,
    Collection,
    Grid,
    Integer,
    Palette,
    Record,
    Schema,
    Transform,
    enumerate_tuples,
)
from dojo.generators.strategies import Script
from dojo.values.nodes import (
    Node,
    TreeNode,
    build_graph,
    find_reachable_nodes,
    get_node_fields,
    is_node,
    link_random_pairs,
    list_random_pairs,
)

_MIN_EXAMPLE_COUNT = 6  # to conclude that a length is fixed
_MAX_RECORD_LENGTH = 4


class UnsupportedInput(Exception):
    """The values have a structure that no schema can encode."""


def infer_arguments(cases: Sequence[tuple[Any, ...]]) -> Record:
    """Return the schema of a drill's cases, which all have the same number of arguments."""
    columns = list(zip(*cases))
    fields = [infer_schema(column) for column in columns]
    if len(fields) > 1 and isinstance(fields[0], _Tree):
        if all(len(find_reachable_nodes(case)[1]) > 0 for case in cases):
            return _TreeWithNodes(fields[0], fields[1:])
    return Record(fields, tuple)


def infer_schema(values: Sequence[Any]) -> Schema:
    types = set(map(type, values))
    if types <= {int}:
        return Integer(values or [0, 1, 2])
    if types == {str}:
        if all(len(value) == 1 for value in values):
            return Character(values)
        return Collection(Character("".join(values)), values, "".join)
    if types <= {list, tuple}:
        return _infer_sequence(values, tuple if types == {tuple} else list)
    if types == {dict}:
        pairs = [pair for value in values for pair in value.items()]
        return Collection(_infer_record(pairs, tuple, 2), values, dict, dict.items)
    if types == {Script}:
        return _Script(values)
    if any(map(is_node, values)):
        return _infer_nodes(values)
    return Choice(values)


def _infer_sequence(values: Sequence[Any], build: Transform) -> Schema:
    lengths = set(map(len, values))
    items = list(chain.from_iterable(values))
    if len(lengths) == 1 and len(values) >= _MIN_EXAMPLE_COUNT:
        if max(lengths) <= _MAX_RECORD_LENGTH:
            return _infer_record(values, build, max(lengths))
    item = infer_schema(items)
    if isinstance(item, Collection) and set(map(type, items)) == {list}:
        if all(len(set(map(len, value))) <= 1 for value in values):
            return Grid(item, values)
    return Collection(item, values, build)


def _infer_record(values: Sequence[Any], build: Transform, length: int) -> Record:
    fields = [infer_schema([value[index] for value in values]) for index in range(length)]
    is_numeric = all(isinstance(field, Integer) for field in fields)
    return Record(fields, build, is_numeric and all([*each] == sorted(each) for each in values))


def _infer_nodes(roots: Sequence[Any]) -> Schema:
    layouts = {tuple(get_node_fields(root)) for root in roots if root is not None}
    if layouts == {("val", "neighbors")}:
        return _Graph(roots)
    if layouts == {("val", "next", "random")}:
        return _RandomPointerList(roots)
    if layouts not in ({("val", "next")}, {("val", "left", "right")}):
        raise UnsupportedInput
    nodes = [node for root in roots for node in find_reachable_nodes([root])[0]]
    value = infer_schema([node.val for node in nodes])
    if layouts == {("val", "left", "right")}:
        return _Tree(value, roots)
    if any(find_reachable_nodes([root])[1] for root in roots):
        return _CyclicList(value, roots)
    return Collection(value, roots, linked, _list_values)


def _list_values(head: Any) -> list[Any]:
    return [node.val for node in find_reachable_nodes([head])[0]]


class _CyclicList(Record):
    """The values, and the index that the tail links to; a negative one means none."""

    def __init__(self, value: Schema, heads: Sequence[Any]) -> None:
        values = Collection(value, [*map(_list_values, heads)], list)
        super().__init__([values, Choice(range(-3, 9))], self._build_list)

    def encode(self, value: Any) -> Any:
        nodes = find_reachable_nodes([value])[0]
        index = nodes.index(nodes[-1].next) if nodes and nodes[-1].next else -1
        return super().encode((_list_values(value), min(index, 8)))

    @staticmethod
    def _build_list(fields: Sequence[Any]) -> Any:
        values, index = fields
        return linked(values, index if 0 <= index < len(values) else None)


class _RandomPointerList(Collection):
    """Each node's value, and the index of its `random` modulo the length; -1 means None."""

    def __init__(self, heads: Sequence[Any]) -> None:
        self._node_class = type(next(filter(None, heads)))
        value = infer_schema([value for head in heads for value, _ in list_random_pairs(head)])
        pair = Record([value, Choice(range(-1, 12))], tuple)
        super().__init__(pair, heads, self._build_list, self._list_pairs)

    @staticmethod
    def _list_pairs(head: Any) -> list[tuple[Any, int]]:
        return [(value, -1 if i is None else i % 12) for value, i in list_random_pairs(head)]

    def _build_list(self, pairs: Any) -> Any:
        pairs = list(pairs)
        resolved = [(value, None if i < 0 else i % len(pairs)) for value, i in pairs]
        return link_random_pairs(self._node_class, resolved)


class _Graph(Collection):
    """The edges of an undirected graph, whose nodes are numbered from 1."""

    def __init__(self, roots: Sequence[Any]) -> None:
        edge = Record([Integer(range(1, 9))] * 2, tuple, is_sorted=True)
        super().__init__(edge, roots, self._build_graph, self._list_edges)

    @staticmethod
    def _list_edges(root: Any) -> list[tuple[int, int]]:
        nodes = find_reachable_nodes([root])[0]
        return [(a.val, b.val) for a in nodes for b in a.neighbors if a.val < b.val]

    @staticmethod
    def _build_graph(edges: Any) -> Any:
        edges = list(edges)
        indices = {label: index for index, label in enumerate(sorted(set(chain(*edges))))}
        adjacency: list[list[int]] = [[] for _ in indices]
        for first, second in edges:
            adjacency[indices[first]].append(indices[second])
            adjacency[indices[second]].append(indices[first])
        return build_graph(Node, adjacency)


class _Tree(Schema):
    """A binary tree: None, or (left, value, right)."""

    def __init__(self, value: Schema, roots: Sequence[Any]) -> None:
        self._value = value
        self.examples = [*map(self.encode, roots)]
        large = [values for values in map(self._list_inorder, self.examples) if len(values) > 2]
        self._is_search_tree = all(values == sorted(set(values)) for values in large)

    def encode(self, value: Any) -> Any:
        if value is None:
            return None
        return self.encode(value.left), self._value.encode(value.val), self.encode(value.right)

    def decode(self, encoded: Any) -> Any:
        if encoded is None:
            return None
        left, value, right = encoded
        return TreeNode(self._value.decode(value), self.decode(left), self.decode(right))

    def map_scalars(self, encoded: Any, transform: Transform) -> Any:
        return self._map_values(encoded, partial(self._value.map_scalars, transform=transform))

    def generate(self, palette: Palette) -> Any:
        return self._restore_order(self._generate_subtree(palette.length, palette), palette)

    def mutate(self, encoded: Any, palette: Palette) -> Any:
        return self._restore_order(self._mutate_subtree(encoded, palette), palette)

    def enumerate(self, size: int) -> Iterator[Any]:
        return enumerate_tuples([self, self._value, self], size - 1) if size else iter([None])

    def _generate_subtree(self, node_count: int, palette: Palette) -> Any:
        if not node_count:
            return None
        left_count = palette.rng.randrange(node_count)
        left = self._generate_subtree(left_count, palette)
        right = self._generate_subtree(node_count - 1 - left_count, palette)
        return left, self._value.generate(palette), right

    def _mutate_subtree(self, tree: Any, palette: Palette) -> Any:
        if tree is None:
            return None, self._value.generate(palette), None
        left, value, right = tree
        match palette.rng.randrange(16):
            case 0 | 1 | 2:
                return left, self._value.mutate(value, palette), right
            case 3:
                options = (right, value, left), (left, value, left), left, right, None
                return palette.rng.choice(options)
            case 4:
                child = palette.rng.choice((tree, palette.rng.choice(self.examples)))
                return palette.rng.choice(((child, value, right), (left, value, child)))
            case step if step % 2:
                return self._mutate_subtree(left, palette), value, right
        return left, value, self._mutate_subtree(right, palette)

    def _restore_order(self, tree: Any, palette: Palette) -> Any:
        """Make it a binary search tree: always if every example is one, and otherwise at times."""
        if not isinstance(self._value, Integer):
            return tree
        if not self._is_search_tree and palette.rng.random() > 0.2:
            return tree
        values = sorted(self._list_inorder(tree))
        for index in range(1, len(values)):
            values[index] = max(values[index], values[index - 1] + 1)
        ordered = iter(values)
        return self._map_values(tree, lambda _: next(ordered))

    def _map_values(self, tree: Any, transform: Transform) -> Any:
        """Visits the values in order."""
        if tree is None:
            return None
        left, value, right = tree
        return (
            self._map_values(left, transform),
            transform(value),
            self._map_values(right, transform),
        )

    def _list_inorder(self, tree: Any) -> list[Any]:
        values: list[Any] = []
        self._map_values(tree, values.append)
        return values


class _TreeWithNodes(Record):
    """A tree, and other arguments. One that is a node of the tree is encoded as its index."""

    def __init__(self, tree: _Tree, others: Sequence[Schema]) -> None:
        self._is_node = [isinstance(field, _Tree) for field in others]
        fields = [Choice(range(16)) if isinstance(field, _Tree) else field for field in others]
        super().__init__([tree, *fields], self._resolve_nodes)

    def encode(self, value: Any) -> Any:
        root, *others = value
        nodes = nodes_of(root)
        return super().encode([root, *(nodes.index(x) % 16 if is_node(x) else x for x in others)])

    def _resolve_nodes(self, fields: Sequence[Any]) -> tuple[Any, ...]:
        root, *others = fields
        nodes = nodes_of(root) or [None]
        pairs = zip(others, self._is_node)
        return root, *(
            nodes[value % len(nodes)] if is_index else value for value, is_index in pairs
        )


class _Step(Schema):
    """A method's name and its arguments."""

    def __init__(self, steps: Sequence[Any]) -> None:
        self._names = [step[0] for step in steps]
        self._arguments = {}
        for name in dict.fromkeys(self._names):
            calls = [step[1:] for step in steps if step[0] == name]
            if len(lengths := set(map(len, calls))) > 1:
                raise UnsupportedInput
            fields = [infer_schema([call[i] for call in calls]) for i in range(lengths.pop())]
            self._arguments[name] = Record(fields, tuple)

    def encode(self, value: Any) -> Any:
        return value[0], self._arguments[value[0]].encode(value[1:])

    def decode(self, encoded: Any) -> Any:
        return encoded[0], *self._arguments[encoded[0]].decode(encoded[1])

    def map_scalars(self, encoded: Any, transform: Transform) -> Any:
        return encoded[0], self._arguments[encoded[0]].map_scalars(encoded[1], transform)

    def generate(self, palette: Palette) -> Any:
        name = palette.rng.choice(self._names)
        return name, self._arguments[name].generate(palette)

    def mutate(self, encoded: Any, palette: Palette) -> Any:
        if not encoded[1]:
            return self.generate(palette)
        return encoded[0], self._arguments[encoded[0]].mutate(encoded[1], palette)

    def enumerate(self, size: int) -> Iterator[Any]:
        for name, arguments in self._arguments.items():
            yield from ((name, each) for each in arguments.enumerate(size))


class _Script(Record):
    def __init__(self, scripts: Sequence[Script]) -> None:
        calls = [[*script.before, *script.steps] for script in scripts]
        if len(lengths := {len(script.new) for script in scripts}) > 1:
            raise UnsupportedInput
        steps = Collection(_Step(list(chain.from_iterable(calls))), calls, list)
        new = _infer_record([script.new for script in scripts], tuple, lengths.pop())
        super().__init__([steps, new], lambda fields: Script(*fields))

    def encode(self, value: Any) -> Any:
        return super().encode(([*value.before, *value.steps], value.new))

    def mutate(self, encoded: Any, palette: Palette) -> Any:
        if palette.rng.random() < 0.1:
            return super().mutate(encoded, palette)
        return self.fields[0].mutate(encoded[0], palette), encoded[1]
