"""The size of a value, computed without running any of the measured program's code."""

import sys
from array import array
from collections import deque
from itertools import compress, count
from operator import is_not, ne
from typing import Any

TEXT = (str, bytes, bytearray)
SEQUENCES: tuple[type[Any], ...] = (list, tuple, deque, array, *TEXT)
SETS: tuple[type[Any], ...] = (set, frozenset, type({}.keys()), type({}.items()))
MAPPINGS = (dict, frozendict)
CONTAINERS: tuple[type[Any], ...] = (*SEQUENCES, *SETS, *MAPPINGS, type({}.values()))
_SCALAR_TYPES = frozenset({int, float, bool, str, type(None)})
_MAX_ALLOCATION_BYTES = 2**29


def get_size(value: Any) -> int:
    """The length of a built-in container; 0 for any other value."""
    return len(value) if isinstance(value, CONTAINERS) else 0


def get_item_bytes(container_type: type) -> int:
    """The bytes of one item: a character, a hash table's entry, or a pointer."""
    if issubclass(container_type, TEXT):
        return 1
    return 24 if issubclass(container_type, SETS + MAPPINGS) else 8


def get_length(value: Any) -> int:
    """The item count of a container, a range or a NumPy array."""
    if isinstance(value, range):  # len() overflows above sys.maxsize
        return max(0, -((value.start - value.stop) // value.step))
    return int(value.size) if is_array(value) else get_size(value)


def get_nested_size(value: Any) -> int:
    """Like `get_size`, plus the sizes of the containers one level down."""
    rows = value.values() if isinstance(value, MAPPINGS) else value
    if isinstance(value, (list, tuple, *MAPPINGS)) and value:
        if isinstance(next(iter(rows)), (list, tuple, set, frozenset, *MAPPINGS)):
            return len(value) + sum(map(get_size, rows))
    return get_size(value)


def is_array(value: Any) -> bool:
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, numpy.ndarray)


def get_new_array_size(result: Any, *sources: Any) -> int:
    """The size of a NumPy result that owns its data; 0 for a view of one of `sources`."""
    if isinstance(result, tuple):  # a decomposition
        return sum(get_new_array_size(part, *sources) for part in result)
    if not is_array(result):
        return 0
    owner = result if result.base is None else result.base
    is_view = any(is_array(s) and (s is owner or s.base is owner) for s in sources)
    return 0 if is_view else int(result.size)


def get_common_prefix_length(left: Any, right: Any) -> int:
    """A lower bound on the length of the common prefix of two sequences."""
    is_different = ne if isinstance(left, TEXT) else _is_different
    if is_different is _is_different and not (left and type(left[0]) in _SCALAR_TYPES):
        is_different = is_not
    return next(compress(count(), map(is_different, left, right)), min(len(left), len(right)))


def _is_different(left: Any, right: Any) -> Any:
    return left is not right and not (type(left) is type(right) in _SCALAR_TYPES and left == right)


def check_allocation(item_count: int, container: Any) -> None:
    """Reject an oversized allocation in advance: not every OS can limit a process's memory."""
    if item_count * (1 if isinstance(container, TEXT) else 8) > _MAX_ALLOCATION_BYTES:
        raise MemoryError(f"{item_count:,} items do not fit in memory")
