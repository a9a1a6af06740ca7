"""Format values, calls and trees as text, without calling the learner's `__repr__`."""

import math
import re
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from itertools import chain, groupby, pairwise
from random import Random
from types import BuiltinFunctionType, FunctionType
from typing import Any

from dojo.meter.program import MODULE_NAME
from dojo.meter.sizes import get_size, is_array
from dojo.values.calls import Call, Calls, Shown
from dojo.values.copying import SCALAR_TYPES, is_numpy_generator
from dojo.values.nodes import (
    find_reachable_nodes,
    get_node_class_name,
    get_node_fields,
    get_node_value,
    has_random_pointer,
    is_node,
    list_random_pairs,
)
from dojo.values.tensors import convert_to_array, derive_torch_seed, is_tensor

_MAX_WIDTH = 220  # characters that one value may take in a report
_MAX_NESTING_DEPTH = 25  # levels of nested nodes in one expression; Python's parser has a limit
_MAX_DRAWN_NODE_COUNT = 20
_MAX_RUN_COUNT = 3  # runs of equal items in an abbreviation such as `[0] * 30 + [1]`
_SPECIAL_METHODS = {
    "__len__": "len(it)",
    "__iter__": "list(it)",
    "__contains__": "{} in it",
    "__getitem__": "it[{}]",
    "__setitem__": "it[{}] = {}",
    "__delitem__": "del it[{}]",
}

type _Override = Callable[[Any], str | None]


def show(value: Any, width: int = _MAX_WIDTH, override: _Override | None = None) -> str:
    """Format `value`, truncated to `width` characters. It may be huge or cyclic.

    `override` returns the text of any nested value, or None for the default.
    """
    formatter = _OverridingFormatter(override) if override else _Formatter()
    if type(value) is tuple and len(value) in (2, 3):  # truncate each component separately
        return f"({', '.join(_format_truncated(part, width, formatter) for part in value)})"
    return _format_truncated(value, width, formatter)


def format_as_code(
    calls: Calls,
    attempt_names: Mapping[str, str] = {},
    global_names: tuple[str, ...] = (),
    *,
    as_tensors: bool = False,
) -> list[str]:
    """Return untruncated lines that reproduce `calls` when pasted below the attempt.

    `attempt_names` maps the kata's names to the attempt's. The last arguments of the first call
    are assigned to `global_names` instead of being passed. `as_tensors` is for a PyTorch answer.
    """
    formatter = (_TorchCodeFormatter if as_tensors else _CodeFormatter)(attempt_names)
    arguments = [argument for call in calls for argument in _iterate_arguments(call)]
    texts = (
        getattr(argument, "text", "") for argument in arguments if type(argument) is FunctionType
    )
    lines = [line for text in texts if text.startswith("def ") for line in text.splitlines()]
    lines += formatter.declare_nodes(arguments)
    first, *methods = calls
    if global_names:
        count = len(first.args) - len(global_names)
        lines += [
            f"{n} = {formatter.format_value(v)}" for n, v in zip(global_names, first.args[count:])
        ]
        first = Call(first.name, *first.args[:count])
    code = formatter.format_value(first)
    lines.append(f"it = {code}" if first.name[0].isupper() else code)
    for call in methods:
        if template := _SPECIAL_METHODS.get(call.name):
            lines.append(template.format(*map(formatter.format_value, call.args)))
        else:
            name = attempt_names.get(f"{first.name}.{call.name}", call.name)
            lines.append(f"it.{name}({formatter.format_arguments(call)})")
    if as_tensors:
        imports = ["import numpy as np"] if re.search(r"\bnp\.", " ".join(lines)) else []
        return [*imports, "torch.set_default_dtype(torch.float64)", *lines]
    return lines


def draw_tree(root: Any) -> list[str]:
    """Return the lines of a diagram, or [] unless `root` is a small binary tree."""
    if not is_node(root) or "left" not in get_node_fields(root):
        return []
    nodes, shared_ids = find_reachable_nodes([root])
    return (
        _draw_subtree(root)[0] if 1 < len(nodes) <= _MAX_DRAWN_NODE_COUNT and not shared_ids else []
    )


def _draw_subtree(node: Any) -> tuple[list[str], int]:
    """Return lines of equal width, and the column of `node`."""
    if not is_node(node):
        return [], 0
    label = show(get_node_value(node), 12)
    (left, left_column), (right, right_column) = _draw_subtree(node.left), _draw_subtree(node.right)
    left_width, right_width = (len(side[0]) if side else 0 for side in (left, right))
    prefix = f"{'':{left_column}}{'┌':─<{left_width - left_column + 1}}" if left else ""
    suffix = f"{'┐':─>{right_column + 2}}{'':{right_width - right_column - 1}}" if right else ""
    rows = [prefix + label + suffix]
    for depth in range(max(len(left), len(right))):
        left_row, right_row = (side[depth] if depth < len(side) else "" for side in (left, right))
        rows.append(left_row.ljust(len(prefix) + len(label)) + right_row.rjust(len(suffix)))
    return rows, len(prefix) + (len(label) - 1) // 2


@cache
def _get_seeds_by_state() -> dict[int, int]:
    """`Random` does not store its seed, so look it up by the hash of the initial state."""
    return {hash(Random(seed).getstate()[1]): seed for seed in range(1000)}


def _iterate_arguments(call: Call) -> Iterator[Any]:
    for value in (*call.args, *call.kwargs.values()):
        yield from _iterate_arguments(value) if type(value) is Call else [value]


def _has_neighbors(node: Any) -> bool:
    parts = get_node_fields(node)
    neighbors = parts.get("neighbors")
    return "val" in parts and type(neighbors) is list and all(map(is_node, neighbors))


def _format_truncated(value: Any, width: int, formatter: _Formatter) -> str:
    text = ""
    try:
        for chunk in formatter.emit(value):
            text += chunk
            if len(text) > width:
                count = f" ({get_size(value):,} long)" if get_size(value) > 1 else ""
                return f"{text[: max(width // 3, min(width, 30))]}…{count}"
    except Exception:  # a learner's subclass that violates its base class's contract
        return f"<{type(value).__name__} object>"
    return text


class _Formatter:
    """Yields chunks of text lazily, so that a huge or cyclic value can be truncated."""

    def emit(self, value: Any) -> Iterator[str]:
        cls = type(value)
        if cls in SCALAR_TYPES:
            yield self.format_scalar(value)
        elif cls is Shown:
            yield value.code
        elif is_node(value):
            yield from self.emit_node(value)
        elif isinstance(value, tuple):
            name = cls.__name__ if hasattr(cls, "_fields") else ""
            yield from self.emit_items(f"{name}(", value, ",)" if len(value) == 1 else ")")
        elif isinstance(value, list):
            yield from self.emit_items("[", value, "]")
        elif isinstance(value, deque):
            yield from self.emit_items("deque([", value, "])")
        elif isinstance(value, set | frozenset):
            yield from self.emit_items("{", value, "}") if value else ["set()"]
        elif isinstance(value, dict):
            yield from self.emit_mapping(dict.items(value))
        elif is_array(value):
            yield from self.emit_array(value)
        elif is_tensor(value):
            yield from self.emit_tensor(convert_to_array(value))
        else:
            yield self.format_object(value)

    def emit_items(self, start: str, items: Iterable[Any], end: str) -> Iterator[str]:
        yield start
        for index, item in enumerate(items):
            yield ", " if index else ""
            yield from self.emit(item)
        yield end

    def format_scalar(self, value: Any) -> str:
        if type(value) is int and value.bit_length() > 3 * sys.get_int_max_str_digits() > 0:
            return hex(value)  # Python refuses to write it in decimal
        return repr(value)

    def emit_tensor(self, array: Any) -> Iterator[str]:
        is_default_dtype = array.size and array.dtype.name in ("float64", "int64", "bool")
        yield "torch.tensor(" if array.size else "torch.zeros("
        yield from self.emit(array.tolist() if array.size else array.shape)
        yield ")" if is_default_dtype else f", dtype=torch.{array.dtype.name})"

    def emit_array(self, value: Any) -> Iterator[str]:
        if not value.size:
            yield f"np.zeros({value.shape}, {value.dtype.name!r})"
        else:
            is_default_dtype = value.dtype.name in ("float64", "int64", "bool")
            yield "np.array("
            yield from self.emit(value.tolist())
            yield ")" if is_default_dtype else f", {value.dtype.name!r})"

    def emit_node(self, node: Any) -> Iterator[str]:
        links = list(get_node_fields(node))[1:]
        if links == ["next"]:
            return self.emit_linked_list(node)
        if has_random_pointer(node):
            return self.emit_linked_list(node, [index for _, index in list_random_pairs(node)])
        nodes = find_reachable_nodes([node])[0] if links == ["neighbors"] else []
        if nodes and all(map(_has_neighbors, nodes)):
            return self.emit_mapping((n.val, [other.val for other in n.neighbors]) for n in nodes)
        return self.emit_constructor(node)

    def emit_mapping(self, items: Iterable[tuple[Any, Any]]) -> Iterator[str]:
        yield "{"
        for index, (key, value) in enumerate(items):
            yield from chain([", " if index else ""], self.emit(key), [": "], self.emit(value))
        yield "}"

    def emit_linked_list(
        self, node: Any, random_indices: Iterable[int | None] = ()
    ) -> Iterator[str]:
        seen: dict[int, int] = {}
        random_indices = iter(random_indices)
        while is_node(node) and id(node) not in seen:
            yield " → " if seen else ""
            seen[id(node)] = len(seen)
            value, node, *_ = get_node_fields(node).values()
            yield from self.emit(value)
            if (index := next(random_indices, None)) is not None:
                yield f" (random: {f'index {index}' if index >= 0 else 'outside'})"
        if node is not None:
            yield f" → back to index {seen[id(node)]}" if is_node(node) else " → "
            yield from () if is_node(node) else self.emit(node)
        elif len(seen) == 1:
            yield " → None"

    def emit_constructor(self, node: Any) -> Iterator[str]:
        parts = list(get_node_fields(node).values())
        defaults = [f.default for f in fields(node)] if is_dataclass(node) else [None] * len(parts)
        while len(parts) > 1 and parts[-1] is defaults[len(parts) - 1]:
            parts.pop()
        yield from self.emit_items(f"{get_node_class_name(type(node))}(", parts, ")")

    def format_object(self, value: Any) -> str:
        cls = type(value)
        if cls is Random:
            return f"random.Random({_get_seeds_by_state().get(hash(value.getstate()[1]), '')})"
        if is_numpy_generator(value):
            return f"np.random.default_rng({value.bit_generator.seed_seq.entropy})"
        if cls.__module__ == "numpy" and hasattr(value, "item"):
            return self.format_scalar(value.item())
        if isinstance(value, FunctionType | BuiltinFunctionType | type):
            return (
                getattr(value, "text", "lambda") if value.__name__ == "<lambda>" else value.__name__
            )
        # The default repr contains an address, which differs on each run.
        has_no_repr = not any("__repr__" in vars(base) for base in cls.__mro__[:-1])
        if cls.__module__ == MODULE_NAME or has_no_repr or isinstance(value, Iterator):
            return f"<{cls.__name__} object>"
        return repr(value)


class _OverridingFormatter(_Formatter):
    def __init__(self, override: _Override) -> None:
        self._override = override

    def emit(self, value: Any) -> Iterator[str]:
        yield from [text] if (text := self._override(value)) else super().emit(value)


class _CodeFormatter(_Formatter):
    def __init__(self, attempt_names: Mapping[str, str]) -> None:
        self._attempt_names = attempt_names
        self._variable_names: dict[int, str] = {}

    def format_value(self, value: Any) -> str:
        return "".join(self.emit(value))

    def declare_nodes(self, values: Iterable[Any]) -> list[str]:
        """Return statements that build the shared or deeply nested nodes as variables."""
        nodes, shared_ids = find_reachable_nodes(values)
        depths: dict[int, int] = {}
        named: list[Any] = []
        for node in nodes:
            depth = depths.get(id(node), 0)
            if id(node) in shared_ids or depth >= _MAX_NESTING_DEPTH:
                self._variable_names[id(node)] = f"node{len(named) + 1}"
                named.append(node)
                depth = 0
            for part in get_node_fields(node).values():
                depths |= dict.fromkeys(map(id, part if type(part) is list else [part]), depth + 1)
        declarations, assignments = [], []
        for node in named:
            (_, value), *links = get_node_fields(node).items()
            name = self._variable_names[id(node)]
            declarations.append(
                f"{name} = {get_node_class_name(type(node))}({self.format_value(value)})"
            )
            assignments += [
                f"{name}.{k} = {self.format_value(v)}" for k, v in links if v is not None
            ]
        return declarations + assignments

    def emit(self, value: Any) -> Iterator[str]:
        if type(value) is Call:
            name = self._attempt_names.get(value.name, value.name)
            yield f"{name}({self.format_arguments(value)})"
        elif type(value) in (list, str) and (abbreviation := self._abbreviate(value)):
            yield abbreviation
        else:
            yield from super().emit(value)

    def format_arguments(self, call: Call) -> str:
        keywords = [f"{name}={self.format_value(value)}" for name, value in call.kwargs.items()]
        return ", ".join([*map(self.format_value, call.args), *keywords])

    def format_scalar(self, value: Any) -> str:
        has_no_literal = type(value) is float and not math.isfinite(value)
        return f"float('{value}')" if has_no_literal else super().format_scalar(value)

    def emit_node(self, node: Any) -> Iterator[str]:
        yield from (
            [self._variable_names[id(node)]]
            if id(node) in self._variable_names
            else self.emit_constructor(node)
        )

    def _abbreviate(self, items: Any) -> str | None:
        """Return a run-length encoding or a `range` that equals `items`, if one is short."""
        if (
            len(items) < 20
            or len(item_types := set(map(type, items))) > 1
            or not item_types <= SCALAR_TYPES
        ):
            return None
        starts = [next(run) for _, run in groupby(range(len(items)), items.__getitem__)]
        if len(starts) <= _MAX_RUN_COUNT:
            return " + ".join(
                self.format_value(items[start : start + 1])
                + (f" * {end - start}" if end - start > 1 else "")
                for start, end in pairwise([*starts, len(items)])
            )
        if item_types == {int} and len(steps := {b - a for a, b in pairwise(items)}) == 1:
            return f"list({range(items[0], items[-1] + min(steps), min(steps))})"
        return None


class _TorchCodeFormatter(_CodeFormatter):
    """Writes each argument as a PyTorch answer receives it."""

    def emit(self, value: Any) -> Iterator[str]:
        if is_array(value) and value.dtype.kind in "biuf":
            yield from self.emit_tensor(value)
        elif is_numpy_generator(value):
            yield f"torch.Generator().manual_seed({derive_torch_seed(value)})"
        elif type(value) in (Shown, FunctionType):
            code = "".join(super().emit(value))
            is_numpy_code = "np." in code or "np." in getattr(value, "text", "")
            is_callback = is_numpy_code and callable(getattr(value, "value", value))
            yield _wrap_callback_code(code) if is_callback else code
        else:
            yield from super().emit(value)


def _wrap_callback_code(code: str) -> str:
    """Return the code of a function that gives the result of the function `code` as a tensor."""
    if match := re.fullmatch(r"(lambda[^:]*): (.*)", code):
        return f"{match[1]}: torch.as_tensor({match[2]})"
    return f"lambda *args: torch.as_tensor({code}(*args))"
