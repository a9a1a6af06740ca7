"""Format the values of a dry run: a pointer as its node, and an array with its shape."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from dojo.meter.sizes import is_array
from dojo.values.copying import SCALAR_TYPES
from dojo.values.formatting import show
from dojo.values.nodes import find_reachable_nodes, get_node_fields, is_node
from dojo.values.tensors import convert_to_array, is_tensor

DEFAULT_DIGITS = 6
_VALUE_WIDTH = 48
_ARRAY_WIDTH = 400
_MAX_NESTED_SIZE = 12  # a larger array shows only its first and last elements
_ELEMENTS_AT_EACH_END = 2
_MAX_WATCHED_NODES = 24


class ValueFormatter:
    """A node's label has the first value seen in it, and a number if another node had the same."""

    def __init__(self, digits: int) -> None:
        self._digits = digits
        self._labels: dict[int, tuple[Any, str]] = {}  # holds the node, so that its id stays unique
        self._label_counts: Counter[str] = Counter()
        self._watched: list[tuple[Any, dict[str, str]]] = []  # with the text of each field

    def format_value(self, value: Any) -> str:
        return show(value, _get_width(value), self._format_node_or_array)

    def format_structure(self, value: Any) -> str:
        """Like `format_value`, but with all the nodes that a pointer reaches."""
        return show(value, _get_width(value), self._format_array)

    def register_nodes(self, arguments: Iterable[Any]) -> None:
        """Label the input's nodes in order. Their initial links are not changes."""
        with suppress(Exception):  # the attempt's own node class may have no fields
            for node in find_reachable_nodes(arguments)[0][:_MAX_WATCHED_NODES]:
                self._get_label(node)
        self.collect_node_changes()

    def collect_node_changes(self) -> list[str]:
        """Return an assignment for each field that has changed since the last call."""
        changes = []
        for node, texts in self._watched:
            for name, value in get_node_fields(node).items():
                if (text := self.format_value(value)) != texts.get(name, "None"):
                    texts[name] = text
                    changes.append(f"{self._get_label(node)}.{name} = {text}")
        return changes

    def _format_node_or_array(self, value: Any) -> str | None:
        return self._get_label(value) if is_node(value) else self._format_array(value)

    def _get_label(self, node: Any) -> str:
        if id(node) not in self._labels:
            if not (fields := get_node_fields(node)):
                return "<uninitialized node>"
            name, value = next(iter(fields.items()))
            has_value = type(value) in SCALAR_TYPES
            label = f"node({show(value, 12)})" if has_value else "node"
            self._label_counts[label] += 1
            count = self._label_counts[label]
            self._labels[id(node)] = node, f"{label}#{count}" if count > 1 else label
            if len(self._watched) < _MAX_WATCHED_NODES:
                self._watched.append((node, {name: self.format_value(value)} if has_value else {}))
        return self._labels[id(node)][1]

    def _format_array(self, value: Any) -> str | None:
        name = "tensor" if is_tensor(value) else "array"
        if not is_array(value := _read_tensor(value)):
            return None
        if value.size <= _MAX_NESTED_SIZE:
            elements = show(value.tolist(), _ARRAY_WIDTH, self._format_float)
        else:
            ends = value.flat[:_ELEMENTS_AT_EACH_END], value.flat[-_ELEMENTS_AT_EACH_END:]
            first, last = (show(end.tolist(), _ARRAY_WIDTH, self._format_float) for end in ends)
            elements = f"{first[:-1]}, …, {last[1:]}"
        return f"{name}({elements}, shape={value.shape})" if value.shape else elements

    def _format_float(self, value: Any) -> str | None:
        return repr(float(f"{value:.{self._digits}g}")) if type(value) is float else None


def compute_checksum(value: Any) -> int:
    """It detects a change to an array's elements or digits that its text omits."""
    array = _read_tensor(value)
    return hash(array.tobytes()) if is_array(array) else 0


def _read_tensor(value: Any) -> Any:
    return convert_to_array(value) if is_tensor(value) else value


def _get_width(value: Any) -> int:
    items = value.values() if type(value) is dict else value if type(value) in (list, tuple) else ()
    has_array = any(is_array(v) or is_tensor(v) for v in (value, next(iter(items), None)))
    return _ARRAY_WIDTH if has_array else _VALUE_WIDTH
