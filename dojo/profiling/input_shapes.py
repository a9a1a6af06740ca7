"""The shapes of input to try on a function, chosen by its parameters' types and names."""

import re
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, partial
from itertools import pairwise, product
from math import prod
from operator import lt
from random import Random
from typing import Any

from dojo.errors import UsageError
from dojo.execution.leetcode import Interval
from dojo.generators import nodes, sequences, structures
from dojo.generators.sequences import Generators
from dojo.generators.source_features import SourceFeatures
from dojo.meter.sizes import get_size
from dojo.profiling.signatures import Parameter, Target, TypeSpec

_MAX_SHAPE_COUNT = 400
_INT = TypeSpec("int")
_COLLECTIONS: dict[str, Callable[..., Any]] = {"tuple": tuple, "set": set, "deque": deque}

_GRID = r"(?i).*(grid|matrix|board|maze|image|img|map|connected).*|mat\d?|heights|dungeon|land|[AB]"
EDGES = r"(?i).*(edges?|roads|connections)|prereq\w*|times|flights|trust|relations|dislikes"
PAIRS = r"(?i).*(intervals?|points|pairs|meetings|list)\d?|queries|trips|events|envelopes|ranges"
_NODE_NAMES = ("p", "q", "target")
_TOKENS = r"s|chars|letters|tasks|tokens|ops|operations|logs|nums"
_NODE_COUNT = r"[nNV]|num_?(Courses|Nodes|courses|nodes|vertices)"


@dataclass(frozen=True, eq=False)
class ArgumentShape:
    """How to generate one argument."""

    description: str
    generate: Callable[[int], Any]
    is_square: bool = False  # it holds n² items
    parent_index: int | None = None  # `generate` receives this earlier argument instead of n


@dataclass(frozen=True, eq=False)
class Shape:
    names: tuple[str, ...]
    argument_shapes: tuple[ArgumentShape, ...]

    def build_arguments(self, n: int) -> tuple[Any, ...]:
        arguments: list[Any] = []
        for shape in self.argument_shapes:
            arguments.append(
                shape.generate(n if shape.parent_index is None else arguments[shape.parent_index])
            )
        return tuple(arguments)

    @cached_property
    def is_square(self) -> bool:
        return any(shape.is_square for shape in self.argument_shapes)

    @cached_property
    def has_large_values(self) -> bool:
        """Whether it has a list of numbers that add up to far more than n."""
        smaller, larger = (map(_sum_magnitudes, self.build_arguments(n)) for n in (4, 16))
        return any(large > 8 * small > 0 for small, large in zip(smaller, larger))

    @cached_property
    def has_negative_list(self) -> bool:
        return any(_sum_magnitudes(value) and max(value) < 0 for value in self.build_arguments(16))

    @cached_property
    def has_shuffled_list(self) -> bool:
        """Whether a list has distinct items and no long sorted runs."""
        for items in (value for value in self.build_arguments(16) if type(value) is list):
            with suppress(TypeError, ValueError):  # the items have no order
                turn_count = sum(a != b for a, b in pairwise(map(lt, items, items[1:])))
                if turn_count > 4 and all(a < b for a, b in pairwise(sorted(items))):
                    return True
        return False

    def build_mapped_arguments(self, n: int, transform: Callable[[int], int]) -> tuple[Any, ...]:
        return tuple(
            [*map(transform, a)] if _sum_magnitudes(a) else a for a in self.build_arguments(n)
        )

    @property
    def description(self) -> str:
        if not self.names:
            return self.argument_shapes[0].description
        return "; ".join(
            f"{n}: {shape.description}" for n, shape in zip(self.names, self.argument_shapes)
        )


def build_shapes(target: Target, features: SourceFeatures, node_class: type) -> list[Shape]:
    """Return every combination of argument shapes, or a seeded sample if there are too many."""
    if not target.parameters:
        raise UsageError(f"{target.name} takes no arguments, so there is no input to vary.")
    choices = [
        _build_argument_shapes(target, parameter, features, node_class)
        for parameter in target.parameters
    ]
    if prod(map(len, choices)) <= _MAX_SHAPE_COUNT:
        chosen = list(product(*choices))
    else:
        rng = Random(0)
        rows = [[index] * len(choices) for index in range(max(map(len, choices)))]
        rows += [
            [rng.randrange(len(options)) for options in choices]
            for _ in range(_MAX_SHAPE_COUNT // 2)
        ]
        # Combine every shape with the three likeliest, which come first in each list.
        for column, options in enumerate(choices):
            for base, index in product(range(3), range(len(options))):
                rows.append([index if other == column else base for other in range(len(choices))])
        combinations = (
            tuple(options[index % len(options)] for options, index in zip(choices, row))
            for row in rows
        )
        chosen = list(dict.fromkeys(combinations))
    names = tuple(parameter.name for parameter in target.parameters)
    shapes = [Shape(names, options) for options in chosen]
    if has_only_numeric_parameters(target):
        return [s for s in shapes if s.build_arguments(16) != s.build_arguments(64)] or shapes
    return shapes


def has_only_numeric_parameters(target: Target) -> bool:
    return all(str(p.type_spec) in ("int", "float", "bool") for p in target.parameters)


def is_node_of_root(target: Target, parameter: Parameter) -> bool:
    is_tree_node = parameter.type_spec == TypeSpec("treenode") and parameter.name in _NODE_NAMES
    return is_tree_node and target.parameters[0].name == "root"


def _build_argument_shapes(
    target: Target, parameter: Parameter, features: SourceFeatures, node_class: type
) -> list[ArgumentShape]:
    name, type_spec = parameter.name, parameter.type_spec
    if is_node_of_root(target, parameter):
        indices = {"the leftmost node": 0, "the second node": 1, "the last node": -1}
        indices["the second-to-last node"] = -2
        return [
            ArgumentShape(description, partial(_get_inorder_node, index), parent_index=0)
            for description, index in indices.items()
        ]
    factory = _GeneratorFactory(target, name, features, node_class)
    generators = type_spec and factory.build_generators(type_spec)
    if not generators:
        problem = (
            f"Cannot generate a {type_spec} for" if type_spec else "There is no type annotation on"
        )
        example = ", ".join(map(_suggest_expression, target.parameters))
        raise UsageError(
            f"{problem} `{name}` in {target.name}. "
            f"Give its arguments as an expression in n, such as --input '{example}'"
        )
    return [
        ArgumentShape(description, cache(generate), is_square(generate(16)))
        for description, generate in generators.items()
    ]


def _get_inorder_node(index: int, root: Any) -> Any:
    return nodes.nodes_of(root)[index]


def _suggest_expression(parameter: Parameter) -> str:
    is_number = parameter.type_spec == _INT or re.fullmatch("[nmk]|target", parameter.name)
    return "n" if is_number else "list(range(n))"


def is_square(sample: Any) -> bool:
    """Whether an argument has about n² items, given `sample` at n = 16."""
    return isinstance(sample, list | tuple) and sum(map(get_size, sample)) > 100


def _sum_magnitudes(value: Any) -> int:
    is_int_list = type(value) is list and all(type(item) is int for item in value)
    return sum(map(abs, value)) if is_int_list else 0


@dataclass(frozen=True)
class _GeneratorFactory:
    target: Target
    name: str
    features: SourceFeatures
    node_class: type

    def build_generators(self, type_spec: TypeSpec) -> Generators:
        match type_spec:
            case TypeSpec("int"):
                return self._build_numbers()
            case TypeSpec("float"):
                return {"a number near 1": lambda n: 1 + 1 / n, "n": float}
            case TypeSpec("bool"):
                return {"True": lambda n: True, "False": lambda n: False}
            case TypeSpec("str"):
                return sequences.build_string_generators(self.features)
            case TypeSpec("bytes"):
                return _map_outputs(str.encode, sequences.build_string_generators(self.features))
            case TypeSpec("listnode"):
                return _map_outputs(nodes.linked, sequences.build_list_generators(self.features))
            case TypeSpec("treenode"):
                return structures.build_tree_generators()
            case TypeSpec("node"):
                return structures.build_node_generators(self.node_class)
            case TypeSpec("dict", (key, value)):
                return self._build_dicts(key, value)
            case TypeSpec("dict"):
                return self._build_dicts(_INT, _INT) | self._build_dicts(
                    _INT, TypeSpec("list", (_INT,))
                )
            case TypeSpec("frozendict", parameters):
                return _map_outputs(frozendict, self.build_generators(TypeSpec("dict", parameters)))
            case TypeSpec("tuple", (TypeSpec("int"), TypeSpec("int"))):
                return {"(0, 0)": lambda n: (0, 0), "(n − 1, n − 1)": lambda n: (n - 1, n - 1)}
            case TypeSpec("list", items):
                return self._build_lists(items[0] if items else _INT)
            case TypeSpec(name, items) if name in _COLLECTIONS:
                return _map_outputs(
                    _COLLECTIONS[name], self._build_lists(items[0] if items else _INT)
                )
        return {}

    def _is_named(self, pattern: str) -> bool:
        return bool(re.fullmatch(pattern, self.name))

    def _build_numbers(self) -> Generators:
        if has_only_numeric_parameters(self.target):
            return sequences.build_number_generators()
        has_rows = any(
            str(p.type_spec).startswith(("list[list", "list[tuple")) for p in self.target.parameters
        )
        if has_rows and self._is_named(_NODE_COUNT):
            return {"n": lambda n: n}
        return sequences.build_scalar_generators()

    def _build_lists(self, item: TypeSpec) -> Generators:
        numbers = sequences.build_list_generators(self.features)
        match item:
            case TypeSpec("int") if self._is_named("new_?[iI]nterval"):
                return {
                    "covering all the others": lambda n: [0, 4 * n],
                    "last": lambda n: [4 * n, 4 * n + 1],
                }
            case TypeSpec("int"):
                return numbers
            case TypeSpec("float"):
                return _map_elements(float, numbers)
            case TypeSpec("bool"):
                return _map_elements(bool, numbers)
            case TypeSpec("str"):
                words = {} if self._is_named(_TOKENS) else sequences.build_word_generators()
                return words | sequences.build_token_generators(self.features)
            case TypeSpec("listnode"):
                return _map_elements(lambda value: nodes.linked([value, value + 1]), numbers)
            case TypeSpec("interval"):
                return _map_elements(Interval._make, structures.build_pair_generators(2))
            case TypeSpec("tuple", (_, _, *more) as fields):
                rows = self._build_rows([2 + len(more)])
                return _map_elements(lambda row: tuple(map(_convert_number, fields, row)), rows)
            case TypeSpec("list" | "tuple", (TypeSpec("str"),)):
                is_grid = self._is_named(_GRID) or self.name in self.features.grids
                names = _map_elements(
                    lambda row: [*map(str, row)], structures.build_edge_list_generators(2)
                )
                return structures.build_grid_generators(self.features, True) if is_grid else names
            case TypeSpec("list" | "tuple", (TypeSpec("int" | "float" | "bool"),) | ()):
                return self._build_matrices()
        return {}

    def _build_rows(self, widths: list[int]) -> Generators:
        generators: Generators = {}
        for width in widths:
            if not self._is_named(PAIRS):
                generators |= structures.build_edge_list_generators(width)
            if not self._is_named(EDGES):
                generators |= structures.build_pair_generators(width)
        return generators

    def _build_matrices(self) -> Generators:
        number_grids = structures.build_grid_generators(self.features, has_string_cells=False)
        if self._is_named("triangle"):
            return structures.build_triangle_generators()
        if self._is_named(EDGES) or self._is_named(PAIRS) and self.name not in self.features.grids:
            return self._build_rows([2, 3])
        if self._is_named(_GRID):
            return number_grids
        if self._is_named(r"graph|adj\w*|rooms"):
            is_grid = self.name == "rooms" and self.name in self.features.grids
            return number_grids if is_grid else structures.build_adjacency_generators(list)
        if self.features.indexes_columns and self.name not in self.features.grids:
            return self._build_rows([2, 3])
        return number_grids | self._build_rows([2, 3])

    def _build_dicts(self, key: TypeSpec, value: TypeSpec) -> Generators:
        def build_entry(node: int, neighbors: list[int]) -> Any:
            weights = {
                _convert_number(key, other): structures.get_edge_weight(node, other)
                for other in neighbors
            }
            if value.name in ("dict", "frozendict"):
                return weights if value.name == "dict" else frozendict(weights)
            has_weights = value.arguments and value.arguments[0].name in ("tuple", "list")
            return _COLLECTIONS.get(value.name, list)(weights.items() if has_weights else weights)

        def build_graph(adjacency: list[list[int]]) -> Any:
            return {
                _convert_number(key, index): build_entry(index, neighbors)
                for index, neighbors in enumerate(adjacency)
            }

        def build_table(items: list[int]) -> Any:
            return {
                _convert_number(key, index): _convert_number(value, item)
                for index, item in enumerate(items)
            }

        if value.name in ("dict", "frozendict", "list", *_COLLECTIONS):
            return structures.build_adjacency_generators(build_graph)
        return _map_outputs(build_table, sequences.build_list_generators(self.features))


def _convert_number(type_spec: TypeSpec, number: int) -> Any:
    """A number as a value of that type. Node 0 is "a", which is also among the strings tried."""
    if type_spec.name == "str":
        return f"a{number or ''}"
    return float(number) if type_spec.name == "float" else number


def _map_elements(convert: Callable[[Any], Any], generators: Generators) -> Generators:
    return _map_outputs(lambda items: [*map(convert, items)], generators)


def _map_outputs(convert: Callable[[Any], Any], generators: Generators) -> Generators:
    def compose(generate: Callable[[int], Any]) -> Callable[[int], Any]:
        return lambda n: convert(generate(n))

    return {description: compose(generate) for description, generate in generators.items()}
