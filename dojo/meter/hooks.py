"""The hooks that an instrumented program calls: each performs an operation and charges for it."""

import operator
import sys
from array import array
from collections import Counter, OrderedDict, defaultdict, deque
from collections.abc import Callable, Iterator
from functools import cache, partial
from types import CoroutineType, GeneratorType
from typing import Any
from weakref import WeakKeyDictionary

from dojo.meter import operators
from dojo.meter.block_counters import get_hook_name
from dojo.meter.call_wrappers import UNPACKING, CallWrappers
from dojo.meter.sizes import (
    MAPPINGS,
    SEQUENCES,
    TEXT,
    get_length,
    get_new_array_size,
    get_size,
    is_array,
)
from dojo.meter.steps import RELAY, CostReason, StepCounter, Transfer

_SCANNED_TYPES = frozenset({list, tuple, deque, type({}.values())})
_PACKED_TYPES = frozenset({*TEXT, array})
_HASHED_TYPES = frozenset(
    {set, frozenset, *MAPPINGS, defaultdict, Counter, OrderedDict, type({}.keys())}
)
_MAX_FREE_LENGTH = 4  # a key or a number of this many items is read in one step

_TUPLE_HASH = CostReason("Hashing a tuple iterates over all its items, each time.")
_SLICE_COPY = "A slice copies every item in it."
_SLICE_ASSIGNMENT = CostReason("Assigning to a slice shifts items.", transfer=Transfer.SHIFT)
_ARRAY_INDEXING = CostReason("Indexing with an array copies the items.")
_DELETION = CostReason("`del` shifts every item after the deleted one.", transfer=Transfer.SHIFT)
_DELEGATION = CostReason("`yield from` iterates over every item.")
_DEQUE_ACCESS = CostReason("Indexing a deque traverses it from the nearer end.")
_COPY_REASONS = {
    "unpacking": UNPACKING,
    "mapping_unpacking": operators.get_copy_reason(dict, "Unpacking copies every entry."),
    "keyword_unpacking": CostReason("Unpacking binds every entry as an argument."),
    "star_pattern": operators.get_copy_reason(list, "A starred pattern copies every item."),
    "percent_format": operators.get_copy_reason(str, "Formatting builds a new string."),
    "f_string": operators.get_copy_reason(str, "An f-string builds a new string."),
}


@cache
def _get_scan_reason(type_name: str) -> CostReason:
    return CostReason(f"`in` scans the {type_name} item by item.")


@cache
def _get_read_reason(function_name: str) -> CostReason:
    return CostReason(f"{function_name}() reads its whole argument.")


def build_hook_globals(counter: StepCounter) -> dict[str, Any]:
    """The globals that `instrumentation` refers to by name."""
    hooks = Hooks(counter)
    names = {name: getattr(hooks, name) for name in dir(Hooks) if name[0] != "_"}
    names |= {"hits": counter.hits, "type": type, **_COPY_REASONS}
    names |= {"check_limit": counter.check_limit, "count_block": counter.count_block}
    names |= {
        "numbers": {int, float},
        "hashed": _HASHED_TYPES,
        "tuples": {tuple},
        "deques": {deque},
    }
    return {get_hook_name(name): value for name, value in names.items()}


class Hooks(CallWrappers):
    """`instrumentation` refers to each public method by its name, as a string."""

    def __init__(self, counter: StepCounter) -> None:
        super().__init__(counter)
        # A generator → the line of the `yield from` that runs it, and how many of those enclose it.
        self._delegations: WeakKeyDictionary[object, tuple[int, int]] = WeakKeyDictionary()

    def charge_delegation(self, line: int, items: Any) -> Any:
        """The operand of `yield from`. A wrapper for each generator would double the call depth."""
        if type(items) is CoroutineType:
            return items
        caller, iterator = sys._getframe(1), iter(items)
        _, depth = self._delegations.get(caller.f_generator, (line, 0))
        if type(iterator) is GeneratorType and iterator.gi_code.co_name != "<genexpr>":
            self._delegations[iterator] = line, depth + 1
        elif type(iterator) is GeneratorType or not hasattr(iterator, "send"):
            return self._relay_items(line, iterator, depth)
        return iterator

    def charge_yield(self, _: int, value: Any) -> Any:
        if delegation := self._delegations.get(sys._getframe(1).f_generator):
            self._charge(*delegation, RELAY)
        return value

    def _relay_items(self, line: int, iterator: Iterator[Any], depth: int) -> Any:
        while True:
            try:
                item = next(iterator)
            except StopIteration as stop:
                return stop.value
            self._charge(line, 1, _DELEGATION)
            if depth:
                self._charge(line, depth, RELAY)
            yield item

    def charge_copy(self, line: int, value: Any, reason: CostReason) -> Any:
        """A container that is about to be copied, or has just been built."""
        self._charge(line, get_size(value), reason)
        return value

    def charge_formatting(self, line: int, value: Any) -> Any:
        if type(value) is not str and get_size(value):
            self._charge(line, len(value), _COPY_REASONS["f_string"])
        return value

    def charge_full_read(self, line: int, value: Any, reader: str) -> Any:
        """The argument of `int`, `eval`, `hash` and the like. A string caches its hash."""
        if (
            type(value) is (tuple if reader == "hash" else str)
            and len(value) > 5 * _MAX_FREE_LENGTH
        ):
            self._charge(line, len(value), _get_read_reason(reader))
        return value

    def charge_key_hash(self, line: int, key: Any) -> Any:
        if len(key) > _MAX_FREE_LENGTH:
            self._charge(line, len(key), _TUPLE_HASH)
        return key

    def charge_update(self, line: int, name: str, left: Any, right: Any, is_local: bool) -> Any:
        """The right operand of `left += right` and the like, or of `left = left + right`."""
        if type(left) is str and is_local and name != "imul":  # CPython resizes it in place
            if get_size(right) > 1:
                self._charge(line, len(right), operators.STRING_EXTENSION)
            if len(left) > 2**20:
                operators.get_operand_cost(name, left, right)  # checks the allocation size
            return right
        steps, reason = operators.get_operand_cost(name, left, right)
        if reason:
            self._charge(line, steps, reason)
        if name == "iadd" and type(left) in (list, deque) and isinstance(right, Iterator):
            return self.charge_iteration(line, right, operators.EXTENSION)
        if name == "add" and is_array(left):
            self._charge(line, left.size, operators.NEW_ARRAY)
        return right

    def evaluate_membership(self, line: int, item: Any, container: Any, expected: bool) -> bool:
        container_type = type(container)
        if container_type in _HASHED_TYPES:
            if type(item) is tuple:
                self.charge_key_hash(line, item)
            return (item in container) is expected
        if container_type in _SCANNED_TYPES:
            iterator = iter(container)
            found = item in iterator
            steps = len(container) - operator.length_hint(iterator)
        elif container_type in _PACKED_TYPES:
            found = item in container
            steps = container.index(item) + get_size(item) if found else len(container)
        elif is_array(container) or container_type is range and not isinstance(item, int):
            found, steps = item in container, get_length(container)
        elif container_type.__module__ in ("builtins", "itertools") and isinstance(
            container, Iterator
        ):
            return (
                item in self.charge_iteration(line, container, _get_scan_reason("iterator"))
            ) is expected
        else:
            return (item in container) is expected
        self._charge(line, steps, _get_scan_reason(container_type.__name__))
        return found is expected

    def get_item(self, line: int, target: Any, index: Any) -> Any:
        result = target[index]
        if type(index) is slice and isinstance(result, SEQUENCES):
            if result is not target:
                result_type: type = type(result)
                self._charge(line, len(result), operators.get_copy_reason(result_type, _SLICE_COPY))
        elif is_array(target) and (steps := get_new_array_size(result, target)):
            self._charge(line, steps, _ARRAY_INDEXING)
        return result

    def wrap_container(self, line: int, target: Any) -> _ContainerProxy:
        return _ContainerProxy(target, partial(self._charge, line))


class _ContainerProxy:
    """Replaces `x` in `x[a:b] = y` and `del x[i]`, and for a deque in `x[i]`."""

    __slots__ = ("target", "charge")

    def __init__(self, target: Any, charge: Callable[[int, CostReason], None]) -> None:
        self.target, self.charge = target, charge

    def __getitem__(self, index: Any) -> Any:
        result = self.target[index]
        self._charge_deque_access(index)
        return result

    def __setitem__(self, index: Any, value: Any) -> None:
        target = self.target
        if type(index) is slice and isinstance(target, list | bytearray):
            old_length = len(target)
            replaced = range(old_length)[index]
            target[index] = value
            growth = len(target) - old_length
            tail = old_length - max(replaced.start, replaced.stop) if growth else 0
            self.charge(len(replaced) + growth + tail, _SLICE_ASSIGNMENT)
        else:
            target[index] = value
            self._charge_deque_access(index)

    def __delitem__(self, index: Any) -> None:
        target = self.target
        old_length = len(target) if isinstance(target, list | bytearray | array) else 0
        del target[index]
        self._charge_deque_access(index)
        if old_length:
            deleted = range(old_length)[index]
            first = min(deleted, default=old_length) if isinstance(deleted, range) else deleted
            if first or not isinstance(target, bytearray):  # which only advances its start offset
                self.charge(old_length - first, _DELETION)

    def _charge_deque_access(self, index: Any) -> None:
        if type(self.target) is deque and type(index) is int:
            steps = min(abs(index), len(self.target) - abs(index))
            if steps > 1:
                self.charge(steps, _DEQUE_ACCESS)
