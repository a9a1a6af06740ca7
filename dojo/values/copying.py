"""Copy arguments and results between a drill and an attempt, and detect mutation."""

import copy
from collections import deque
from collections.abc import Iterator, KeysView, Mapping, ValuesView
from dataclasses import fields
from itertools import chain
from operator import is_
from random import Random
from typing import Any

from dojo.meter.sizes import is_array
from dojo.values.calls import Call, Shown
from dojo.values.nodes import get_node_class_name, is_node

SCALAR_TYPES = frozenset({int, float, str, bool, type(None)})
_LIST_LIKE_TYPES = (list, tuple, set, frozenset, deque, range, Iterator, KeysView, ValuesView)


class Copier:
    """Copies containers, arrays, nodes and random generators. Other objects are shared.

    A node of one of `given_classes` is copied as the class of that name in `target_classes`.
    Shared nodes stay shared across all calls to one copier.
    """

    def __init__(
        self, given_classes: Mapping[str, type], target_classes: Mapping[str, type]
    ) -> None:
        self._target_classes = target_classes
        self._field_names = {
            n: [f.name for f in fields(c)]
            for n, c in given_classes.items()
            if get_node_class_name(c)
        }
        self._node_copies: dict[int, tuple[Any, Any]] = {}
        self._unlinked: list[tuple[Any, Any, list[str]]] = []

    def __call__(self, value: Any) -> Any:
        result = self._copy(value)
        while self._unlinked:  # iterative, since a linked list may exceed the recursion limit
            node, duplicate, names = self._unlinked.pop()
            for name in names:
                setattr(duplicate, name, self._copy(getattr(node, name)))
        return result

    def _copy(self, value: Any) -> Any:
        cls = type(value)
        if cls in SCALAR_TYPES:
            return value
        if cls is list or cls is tuple:
            item_types = set(map(type, value))
            if item_types == {list} and SCALAR_TYPES.issuperset(map(type, chain(*value))):
                return cls(map(list, value))  # a matrix
            if item_types == {tuple}:  # tuples of scalars, such as edges, are immutable
                item_types = set(map(type, chain.from_iterable(value)))
            return cls(value if item_types <= SCALAR_TYPES else map(self._copy, value))
        if self._field_names and (name := get_node_class_name(cls)):
            return self._copy_node(
                value, name if name in self._field_names else next(iter(self._field_names))
            )
        if cls is Shown:
            return value.value
        if isinstance(value, dict):
            duplicate = copy.copy(value)
            for key, item in value.items():
                if type(item) not in SCALAR_TYPES:
                    duplicate[key] = self._copy(item)
            return duplicate
        if isinstance(value, tuple) and cls.__name__ in self._target_classes:
            return self._target_classes[cls.__name__](*map(self._copy, value))
        if cls in (set, deque, bytearray, Random) or is_array(value):
            return copy.copy(value)
        return copy.deepcopy(value) if is_numpy_generator(value) else value

    def _copy_node(self, node: Any, name: str) -> Any:
        if id(node) not in self._node_copies:
            self._node_copies[id(node)] = node, object.__new__(self._target_classes[name])
            self._unlinked.append((*self._node_copies[id(node)], self._field_names[name]))
        return self._node_copies[id(node)][1]


def is_numpy_generator(value: Any) -> bool:
    return type(value).__module__ == "numpy.random._generator"


def convert_to_lists(value: Any) -> Any:
    """Convert nested iterables to lists: interviewers and LeetCode accept any iterable."""
    if type(value) in SCALAR_TYPES or not isinstance(value, _LIST_LIKE_TYPES):
        return value
    items = value if type(value) is list else list(value)
    return items if SCALAR_TYPES.issuperset(map(type, items)) else [*map(convert_to_lists, items)]


def is_unchanged(value: Any, original: Any) -> bool:
    """Whether `value`, a copy of `original`, has not been mutated."""
    if value is original:
        return True
    if is_array(original):
        has_same_shape = is_array(value) and value.shape == original.shape
        return bool(has_same_shape and value.tobytes() == original.tobytes())
    if isinstance(original, dict):
        has_same_keys = isinstance(value, dict) and list(value) == list(original)
        return has_same_keys and is_unchanged([*value.values()], [*original.values()])
    if type(original) in (list, tuple):
        if type(value) is not type(original) or len(value) != len(original):
            return False
        return all(map(is_, value, original)) or all(map(is_unchanged, value, original))
    if type(original) in (*SCALAR_TYPES, set, deque, bytearray):
        return type(value) is type(original) and bool(value == original)
    # Any other object was shared instead of copied, so a different identity means replacement.
    is_copied_type = isinstance(original, Shown | Call | tuple) or type(original) is Random
    return is_copied_type or is_node(original) or is_numpy_generator(original)
