"""The cost of built-ins. A rule charges only for items that are really scanned or moved.

When in doubt, charge less: a false "too slow" is worse than a missed one. A callable that has no
rule and is not known to be O(1) is recorded in `unmodeled_calls`, so that it can be timed instead.
"""

import builtins
import re
import sys
from collections import UserDict, UserList, UserString, deque
from collections.abc import Callable
from functools import partial
from itertools import compress, count, repeat
from math import isqrt, log2, prod
from operator import is_
from typing import Any, NamedTuple

from dojo.meter.constant_time import CONSTANT_TIME_NAMES, parse_names
from dojo.meter.operators import count_subset_steps
from dojo.meter.sizes import (
    SEQUENCES,
    SETS,
    get_item_bytes,
    get_length,
    get_nested_size,
    get_new_array_size,
    get_size,
    is_array,
)
from dojo.meter.steps import CostCategory, Transfer

DICT_VIEWS: tuple[type[Any], ...] = (type({}.keys()), type({}.values()), type({}.items()))
KEY_IS_DATA = parse_names(  # their `key` keyword is not a key function
    "dict frozendict dict.update str.format collections.OrderedDict collections.UserDict "
    "Template.substitute Template.safe_substitute Formatter.format"
)
_MAX_WORD_LENGTH = 20  # the digits of a 64-bit integer: text this short is read in one step


class CostRule(NamedTuple):
    description: str  # completes a sentence that starts with the built-in's name
    cost: Callable[..., int] | None = None  # of (result, *arguments), evaluated after the call
    keywords: tuple[str, ...] = ()  # keyword arguments whose values are also passed to `cost`
    category: CostCategory = CostCategory.OTHER
    iterates: slice = slice(0)  # the arguments that it iterates over
    may_stop_early: bool = False
    callback_index: int | None = None  # the argument that it calls, besides `key`
    upfront_cost: Callable[..., int] | None = None  # of the arguments, evaluated before the call
    allocation_size: Callable[..., int] | None = None  # in items, evaluated before the call
    item_length: Callable[..., int] | None = None  # the length of each item that it yields
    item_cost: Callable[[Any], int] | None = None  # the cost of a yielded item, where it varies
    result_bits: Callable[..., int] | None = None  # estimates the bit length before the call
    is_lower_bound: bool = False  # the real work may be far greater
    transfer: Transfer | None = None  # set if it only moves items
    item_bytes: int = get_item_bytes(list)


def _get_result_size(result: Any, *_: Any) -> int:
    return get_size(result)


def _get_first_size(_: Any, first: Any = None, *__: Any) -> int:
    return get_size(first)


def _get_second_size(_: Any, __: Any, second: Any = None, *___: Any) -> int:
    return get_size(second)


def _get_size_if_new(new: Any, old: Any, *_: Any) -> int:
    return 0 if new is old else get_size(new)


def _estimate_heap_height(_: Any, first: Any = None, *__: Any) -> int:
    return (len(first) if type(first) is list else get_length(first)).bit_length()


def _estimate_tree_height(_: Any, tree: Any, *__: Any) -> int:
    return len(tree).bit_length()


def _estimate_queue_operation(_: Any, queue: Any, *__: Any) -> int:
    return (
        _estimate_heap_height(None, queue.queue) if type(queue).__name__ == "PriorityQueue" else 0
    )


def _compute_n_log_k(n: int, k: int) -> int:
    """A sort's cost in any input order: an interviewer gives no credit for Timsort's best case."""
    return round(n * log2(max(2, min(n, k))))


def _estimate_sort(result: Any, first: Any = None, *_: Any) -> int:
    n = get_size(result) or get_size(first)
    return _compute_n_log_k(n, n)


def _estimate_tree_build(tree: Any, *arguments: Any) -> int:
    n = max(map(get_length, arguments), default=0) if tree is None else len(tree)
    return _compute_n_log_k(n, n)


def _count_pop_shifts(_: Any, items: Any, index: int = -1) -> int:
    return int(len(items) - index if index >= 0 else -index - 1)


def _count_insert_shifts(_: Any, items: Any, index: int, *__: Any) -> int:
    moved = int(max(0, len(items) - 1 - index) if index >= 0 else min(len(items), -index))
    return min(moved, len(items) - moved) if isinstance(items, deque) else moved


def _estimate_insort(_: Any, items: Any, new: Any, *__: Any) -> int:
    moved = next(compress(count(), map(is_, reversed(items), repeat(new))), 0)
    return moved + len(items).bit_length()


def _count_rotations(_: Any, items: Any, offset: int = 1) -> int:
    return min(offset % len(items), -offset % len(items)) if items else 0


def _find_scan_length(items: Any, target: Any) -> int:
    """The items scanned to find `target`, computed without calling a user-defined `__eq__`."""
    is_scalar = (
        type(target) in (int, float, str) and get_size(items) and type(items[0]) is type(target)
    )
    if is_scalar:
        return int(items.index(target)) if target in items else len(items)
    return next(compress(count(), map(is_, items, repeat(target))), 0)


def _estimate_scan(_: Any, items: Any, target: Any) -> int:
    return _find_scan_length(items, target) if isinstance(items, SEQUENCES) else 0


def _get_window(items: Any, start: int | None = None, stop: int | None = None) -> range:
    return range(len(items))[start:stop]


def _estimate_search(found: int, items: Any, part: Any, *bounds: int) -> int:
    window = _get_window(items, *bounds)
    matched = get_size(part) if isinstance(items, str | bytes) else 0
    return int(found - window.start) + matched if found >= 0 else len(window)


def _estimate_reverse_search(found: int, items: Any, _: Any, *bounds: int) -> int:
    window = _get_window(items, *bounds)
    return int(window.stop - found) if found >= 0 else len(window)


def _count_skipped_items(_: Any, __: Any, start: int | None = None, *rest: Any) -> int:
    return int(start or 0) if rest else 0


def _get_string_size(result: Any, value: Any = None, *_: Any) -> int:
    return 0 if isinstance(value, int | float | str) else get_size(result)


def _estimate_join(result: Any, _: Any, pieces: Any) -> int:
    return 0 if isinstance(pieces, list | tuple) and len(pieces) == 1 else get_size(result)


def _estimate_intersection(_: Any, first: Any, *others: Any) -> int:
    return sum(
        min(len(first), len(s)) if isinstance(s, set | frozenset) else get_length(s) for s in others
    )


def _estimate_issubset(is_true: bool, part: Any, whole: Any) -> int:
    return (
        count_subset_steps(part, whole, is_true)
        if isinstance(whole, set | frozenset)
        else get_length(whole)
    )


def _estimate_issuperset(is_true: bool, whole: Any, part: Any) -> int:
    return (
        count_subset_steps(part, whole, is_true)
        if isinstance(part, SETS)
        else is_true * get_length(part)
    )


def _get_match_length(match: re.Match[str] | None, *_: Any) -> int:
    return match.end() - match.pos if match else 0


def _estimate_regex_search(
    match: re.Match[str] | None, _: Any, text: str, start: Any = 0, *__: Any
) -> int:
    return _get_match_length(match) if match else len(text) - (start if type(start) is int else 0)


def _get_width(text: Any, width: Any = 0, *_: Any) -> int:
    return width if type(width) is int else 0


def _count_cells(shape: Any = 0, *_: Any) -> int:
    dimensions = shape if type(shape) is tuple else (shape,)
    return prod(dimensions) if all(type(dimension) is int for dimension in dimensions) else 0


def _estimate_choices(result: Any, _: Any, population: Any, *weight_lists: Any) -> int:
    """`weights` are summed first. Each choice is then a binary search, as in `cum_weights`."""
    *weights, cum_weights = map(get_length, weight_lists)
    return sum(weights) + get_size(result) * max(1, (sum(weights) + cum_weights).bit_length())


def _count_squarings(_: Any, __: Any, exponent: Any, modulus: Any = None) -> int:
    is_modular = type(exponent) is type(modulus) is int
    return int((exponent if exponent >= 0 else modulus).bit_length()) if is_modular else 0


def _estimate_array_sort(_: Any, items: Any, *__: Any) -> int:
    row_length = items.shape[-1] if is_array(items) and items.ndim else get_size(items)
    return _compute_n_log_k(get_length(items), row_length)


def _estimate_array_fill(result: Any, *arguments: Any) -> int:
    """Includes the conversion of list arguments to arrays."""
    converted = sum(len(each) for each in arguments if type(each) is list)
    return max(get_new_array_size(result, *arguments), converted)


def _get_shape(value: Any) -> tuple[int, ...]:
    """The shape of an array, or of the nested sequences that NumPy converts to one."""
    if isinstance(value, list | tuple) and value:
        return len(value), *_get_shape(value[0])
    return tuple(value.shape) if is_array(value) else ()


def _count_elements(value: Any) -> int:
    return prod(_get_shape(value))


def _estimate_product(result: Any, left: Any, right: Any = None, *_: Any) -> int:
    is_scaling = isinstance(right, int | float) or not _get_shape(left)
    return max(get_length(result), 1) * (1 if is_scaling else _get_shape(left)[-1])


def _estimate_contraction(result: Any, left: Any, right: Any, *_: Any) -> int:
    """Each free axis is in one operand and the result; each contracted axis is in both operands."""
    return isqrt(_count_elements(left) * _count_elements(right) * _count_elements(result))


def _estimate_matrix_chain(_: Any, matrices: Any) -> int:
    """A lower bound for any order: each inner matrix is multiplied along the shortest dimension."""
    shapes = [*map(_get_shape, matrices)]
    shortest = min(min(shape) if len(shape) > 1 else 1 for shape in shapes)
    return shortest * sum(map(prod, shapes))


def _estimate_convolution(result: Any, left: Any, right: Any, *_: Any) -> int:
    return get_length(result) * min(get_length(left), get_length(right))


def _estimate_matrix_power(result: Any, matrix: Any, exponent: Any) -> int:
    return _estimate_decomposition(result, matrix) * int(exponent).bit_length()


def _estimate_norm(result: Any, array: Any, *options: Any) -> int:
    """`options` is `ord` and `axis` if given by position, followed by both keywords."""
    *positional, order, axis = options
    order, axis = (*positional, *(order, axis)[len(positional) :])[:2]
    is_matrix_norm = isinstance(axis, tuple) or axis is None and len(_get_shape(array)) > 1
    needs_svd = is_matrix_norm and order in (2, -2, "nuc")
    return _estimate_decomposition(result, array) if needs_svd else _count_elements(array)


def _estimate_einsum(result: Any, subscripts: Any, *arguments: Any) -> int:
    *arrays, optimize = arguments
    if (
        type(subscripts) is not str or "." in subscripts or optimize and len(arrays) > 2
    ):  # NumPy may find a cheaper contraction order
        return max(get_length(result), *map(get_length, arrays))
    inputs = subscripts.replace(" ", "").partition("->")[0].split(",")
    dimensions = {
        i: n for names, a in zip(inputs, arrays) for i, n in zip(names, getattr(a, "shape", ()))
    }
    return int(prod(dimensions.values()))


def _estimate_decomposition(result: Any, matrix: Any, *_: Any) -> int:
    work = _count_elements(matrix) * min(_get_shape(matrix)[-2:], default=0)
    return work + get_new_array_size(result)


def _estimate_solve(result: Any, matrix: Any, *_: Any) -> int:
    """The decomposition, and a substitution for each column on the right side."""
    solution = result[0] if isinstance(result, tuple) else result
    return _estimate_decomposition(None, matrix) + get_length(solution) * _get_shape(matrix)[-2]


def _count_beyond_word(item_count: int) -> int:
    return item_count if item_count > _MAX_WORD_LENGTH else 0


def _count_factors(n: int, k: int | None = None) -> int:
    """The factors of n! / (n - k)!, where `k` defaults to `n`."""
    return int(n if k is None else k if k <= n else 0) if n > 0 and (k is None or k > 0) else 0


def _count_binomial_factors(n: int, k: int) -> int:
    return _count_factors(n, min(k, n - k))


def _estimate_permutation_bits(n: int, k: int | None = None) -> int:
    return _count_factors(n, k) * int(n).bit_length()


def _estimate_binomial_bits(n: int, k: int) -> int:
    factor_count = _count_binomial_factors(n, k)
    return factor_count and factor_count * int(n // factor_count).bit_length()


def _estimate_product_bits(factors: Any) -> int:
    if type(factors) is not range or 0 in factors:
        return 0
    return get_length(factors) * max(abs(factors.start), abs(factors.stop)).bit_length()


def _count_shifted_items(items: Any, index: Any, *_: Any) -> int:
    """The items from `index` on, which deleting an item or assigning to a slice may move."""
    if not isinstance(items, list):
        return 0
    selected = range(len(items))[index] if isinstance(index, slice) else [index % (len(items) or 1)]
    return len(items) - min(selected, default=len(items))


def _count_graph_nodes(_: Any, sorter: Any) -> int:
    return len(sorter._node2info)


def _count_successors(_: Any, sorter: Any, *nodes: Any) -> int:
    return sum(len(sorter._node2info[node].successors) for node in nodes)


def _unwrap_data(value: Any) -> Any:
    return value.data if isinstance(value, UserDict | UserList | UserString) else value


def _adapt_to_wrapper(rule: CostRule) -> CostRule:
    """The same rule for `UserList` and the like, which delegate to their `data` attribute."""
    cost = rule.cost
    return rule._replace(cost=cost and (lambda *values: cost(*map(_unwrap_data, values))))


_build_shift_rule = partial(CostRule, transfer=Transfer.SHIFT)
_build_copy_rule = partial(CostRule, transfer=Transfer.COPY)
_build_log_rule = partial(CostRule, category=CostCategory.LOG_FACTOR)
_build_sort_rule = partial(_build_log_rule, "sorts all the items, in n log n steps")
_build_product_rule = partial(
    CostRule, "multiplies rows by columns", category=CostCategory.MATRIX_PRODUCT
)
_build_decomposition_rule = partial(
    CostRule, "takes time cubic in the matrix dimension", category=CostCategory.DECOMPOSITION
)

_FIRST, _SECOND, _OTHERS, _ALL = slice(0, 1), slice(1, 2), slice(1, None), slice(None)
_SKIPS = CostRule("iterates over the items that it skips", iterates=_SECOND, may_stop_early=True)
_VISITS_ALL = CostRule("visits every item", _get_first_size)
_READS_OTHERS = CostRule("iterates over its arguments", iterates=_OTHERS)
_SEARCHES_TREE = _build_log_rule("runs a binary search, in log n steps", _estimate_tree_height)
_READS_TEXT = CostRule("scans the whole string", _get_first_size)
_BUILDS_TEXT = CostRule("builds a new string", _get_result_size)
_TESTS_CHARACTERS = CostRule(
    "tests every character", lambda is_match, text: _count_beyond_word(len(text)) if is_match else 0
)
_MULTIPLIES = CostRule(
    "multiplies k numbers", upfront_cost=_count_factors, result_bits=_estimate_permutation_bits
)
_REDUCES_ARRAY = CostRule("iterates over the whole array", lambda _, array, *__: get_length(array))
_SORTS_ARRAY = _build_sort_rule(_estimate_array_sort)
_MULTIPLIES_MATRICES = _build_product_rule(_estimate_product)
_SETS = "set frozenset"
_STRINGS = "str bytes bytearray"
_TREES = "SortedList SortedKeyList SortedSet SortedDict"

# A key is (owners, names); an empty owner means `builtins`.
_RULES_BY_CALLABLES: dict[tuple[str, str], CostRule] = {
    # Sequences
    ("list bytearray array", "pop"): _build_shift_rule(
        "shifts every item after the removed one", _count_pop_shifts
    ),
    ("list bytearray array deque", "insert"): _build_shift_rule(
        "shifts every later item", _count_insert_shifts
    ),
    ("list bytearray array", "remove"): CostRule(
        "searches, then shifts every later item", _get_first_size
    ),
    ("operator", "indexOf"): CostRule("scans for its target", lambda index, *_: index + 1),
    ("operator", "getitem"): CostRule(
        "copies a slice", lambda part, _, index: get_size(part) if isinstance(index, slice) else 0
    ),
    ("operator", "setitem"): CostRule(
        "copies into a slice",
        lambda _, __, index, new: get_size(new) if isinstance(index, slice) else 0,
    ),
    ("operator", "delitem"): CostRule("shifts every later item", upfront_cost=_count_shifted_items),
    ("operator", "call"): CostRule("calls its function", callback_index=0),
    ("bytearray", "take_bytes"): CostRule("copies the remaining bytes", _get_first_size),
    ("bytearray", "resize"): CostRule(
        "initializes every new byte",
        upfront_cost=lambda old, n: max(0, n - len(old)),
        allocation_size=_get_width,
    ),
    ("array", "byteswap tobytes tofile tounicode"): CostRule(
        "converts every item", _get_first_size
    ),
    ("array", "frombytes fromlist fromunicode"): CostRule("copies every item", _get_second_size),
    ("array", "fromfile"): CostRule("reads every item", lambda _, __, ___, count: int(count)),
    ("memoryview", "hex tobytes tolist"): CostRule("copies every item", _get_result_size),
    ("memoryview", "count"): CostRule("scans every item", lambda _, view, __: len(view)),
    ("memoryview", "index"): CostRule("scans for its target", _estimate_search),
    ("deque", "remove"): CostRule("scans for its target", upfront_cost=_find_scan_length),
    ("deque", "rotate"): CostRule("moves one item per rotation step", _count_rotations),
    (f"list tuple deque array {_STRINGS}", "index"): CostRule(
        "scans for its target", _estimate_search
    ),
    (_STRINGS, "find"): CostRule("scans for its target", _estimate_search),
    ("list tuple deque str", "__contains__"): CostRule("scans its items", _estimate_scan),
    ("operator", "contains"): CostRule("scans its items", _estimate_scan),
    (_STRINGS, "rindex rfind"): CostRule("scans for its target", _estimate_reverse_search),
    (f"list tuple deque array {_STRINGS}", "count"): CostRule(
        "scans every item", lambda _, items, __, *bounds: len(_get_window(items, *bounds))
    ),
    ("operator", "countOf"): CostRule("scans every item", iterates=_FIRST),
    ("list deque bytearray", "copy"): _build_copy_rule("copies every item", _get_first_size),
    ("dict defaultdict OrderedDict Counter set", "copy"): _build_copy_rule(
        "copies every entry", _get_first_size, item_bytes=get_item_bytes(dict)
    ),
    ("deque array defaultdict", "__copy__"): _VISITS_ALL,
    ("list deque bytearray array", "reverse"): _VISITS_ALL,
    ("array", "tolist"): _VISITS_ALL,
    ("frozenset frozendict", "copy"): CostRule("copies every item", _get_size_if_new),
    ("copy", "copy"): _build_copy_rule("copies every item", _get_size_if_new),
    ("copy", "deepcopy"): CostRule(
        "copies everything", lambda r, *_: get_nested_size(r), is_lower_bound=True
    ),
    ("list deque bytearray array", "extend"): _build_copy_rule(
        "copies its items", iterates=_OTHERS
    ),
    ("deque", "extendleft"): _build_copy_rule("copies its items", iterates=_OTHERS),
    ("", "list tuple"): _build_copy_rule(
        "copies every item", iterates=_FIRST, category=CostCategory.MATERIALIZATION
    ),
    ("", "set frozenset dict frozendict"): CostRule(
        "copies every item", iterates=_FIRST, category=CostCategory.MATERIALIZATION
    ),
    ("collections", "deque Counter OrderedDict UserDict UserList"): CostRule(
        "reads every item", iterates=_FIRST
    ),
    ("collections", "UserString"): CostRule(
        "builds a string", lambda r, x: _get_string_size(r.data, x)
    ),
    ("collections", "defaultdict"): CostRule("copies every item", _get_result_size),
    ("", "bytes bytearray"): CostRule(
        "initializes every byte", _get_result_size, allocation_size=_count_cells
    ),
    ("array", "array"): CostRule("copies every item", _get_result_size),
    # Sets and dicts
    ("set dict OrderedDict MutableMapping Counter", "update"): _READS_OTHERS,
    ("Counter", "subtract"): _READS_OTHERS,
    ("set", "difference_update symmetric_difference_update"): _READS_OTHERS,
    ("dict frozendict defaultdict OrderedDict", "fromkeys"): CostRule(
        "reads every key", iterates=_FIRST
    ),
    ("ChainMap UserDict", "fromkeys"): CostRule("reads every key", iterates=_SECOND),  # after `cls`
    ("ChainMap", "get new_child"): CostRule("visits every map", lambda _, c, *__: len(c.maps)),
    ("ChainMap", "copy"): CostRule(
        "copies the first map", lambda r, _: get_size(r.maps[0]) + len(r.maps)
    ),
    (_SETS, "union symmetric_difference"): CostRule(
        "builds a new set", _get_first_size, iterates=_OTHERS
    ),
    (_SETS, "difference"): CostRule(
        "iterates over the whole set",
        lambda _, a, *others: (
            len(a) + sum(get_length(b) for b in others if isinstance(b, SEQUENCES))
        ),
    ),
    (_SETS, "intersection"): CostRule("iterates over a whole set", _estimate_intersection),
    ("set", "intersection_update"): CostRule("iterates over a whole set", _estimate_intersection),
    (f"{_SETS} dict_keys dict_items", "isdisjoint"): CostRule(
        "iterates over a whole set",
        lambda is_true, *sets: _estimate_intersection(None, *sets) if is_true else 0,
    ),
    (_SETS, "issubset"): CostRule("looks for every item", _estimate_issubset),
    (_SETS, "issuperset"): CostRule("looks for every item", _estimate_issuperset),
    ("Counter", "total"): CostRule("iterates over every count", _get_first_size),
    ("Counter", "most_common"): _build_log_rule(
        "ranks every count", lambda top, counts, *_: _compute_n_log_k(len(counts), len(top))
    ),
    # Graphs
    ("graphlib", "TopologicalSorter"): CostRule(
        "adds every edge", lambda _, g=None: get_nested_size(g)
    ),
    ("TopologicalSorter", "prepare static_order"): CostRule(
        "visits every node", _count_graph_nodes
    ),
    ("TopologicalSorter", "get_ready"): CostRule("copies the ready nodes", _get_result_size),
    ("TopologicalSorter", "done"): CostRule("visits every successor", _count_successors),
    # Reductions and iterators
    ("", "min max sum"): CostRule("reads every item", iterates=_FIRST),
    ("math", "fsum dist sumprod"): CostRule("reads every item", iterates=_FIRST),
    ("math", "prod"): CostRule(
        "reads every item", iterates=_FIRST, result_bits=_estimate_product_bits
    ),
    ("statistics", "kde kde_random"): CostRule(
        "reads every item", _get_first_size, is_lower_bound=True
    ),
    ("NormalDist", "from_samples"): CostRule("reads every item", iterates=_SECOND),
    ("NormalDist", "quantiles samples"): CostRule("computes every item", _get_result_size),
    (
        "statistics",
        "mean fmean mode multimode variance pvariance stdev pstdev geometric_mean harmonic_mean "
        "covariance correlation linear_regression",
    ): CostRule("reads every item", iterates=_FIRST),
    ("statistics", "median median_grouped median_low median_high quantiles"): _build_sort_rule(
        lambda _, xs, *__: _estimate_sort(None, xs)
    ),
    ("", "any all"): CostRule(
        "reads items until it short-circuits", iterates=_FIRST, may_stop_early=True
    ),
    ("functools", "reduce"): CostRule("reads every item", iterates=_SECOND, callback_index=0),
    ("", "map"): CostRule("calls its function on each item", callback_index=0),
    ("itertools", "starmap takewhile"): CostRule(
        "calls its function on each item", callback_index=0
    ),
    ("itertools", "accumulate groupby"): CostRule(
        "calls its function on each item", callback_index=1
    ),
    ("functools", "partial cmp_to_key"): CostRule("calls its function", callback_index=0),
    ("", "filter"): _SKIPS._replace(callback_index=0),
    ("itertools", "dropwhile filterfalse"): _SKIPS._replace(callback_index=0),
    ("itertools", "compress"): _SKIPS,
    ("itertools", "islice"): CostRule("skips every item before its start", _count_skipped_items),
    ("itertools", "batched"): CostRule("copies every item of a batch", item_cost=len),
    ("", "zip"): CostRule(
        "reads an item from each iterable", item_length=lambda *rows, **_: len(rows)
    ),
    ("itertools", "zip_longest"): CostRule(
        "reads an item from each iterable", item_length=lambda *r, **_: len(r)
    ),
    ("itertools", "permutations combinations combinations_with_replacement"): CostRule(
        "builds each tuple",
        iterates=_FIRST,
        item_length=lambda pool, r=None: r or get_length(pool) or 1,
    ),
    ("itertools", "product"): CostRule(
        "builds each tuple", iterates=_ALL, item_length=lambda *pools, repeat=1: len(pools) * repeat
    ),
    # Sorting, heaps and binary search
    ("", "sorted"): _build_sort_rule(_estimate_sort),
    ("list", "sort"): _build_sort_rule(_estimate_sort),
    (
        "heapq",
        "heappush heappop heapreplace heappushpop "
        "heappush_max heappop_max heapreplace_max heappushpop_max",
    ): _build_log_rule("sifts an item through the heap, in log n steps", _estimate_heap_height),
    ("heapq", "heapify heapify_max"): CostRule("rebuilds the whole heap", _get_first_size),
    ("heapq", "nsmallest nlargest"): _build_log_rule(
        "passes every item through a heap",
        lambda top, _, items, *__: _compute_n_log_k(get_length(items) or len(top), len(top)),
        iterates=_SECOND,
    ),
    ("heapq", "merge"): _build_log_rule(
        "sifts each item through a heap", item_length=lambda *r, **_: len(r).bit_length()
    ),
    ("bisect", "bisect_left bisect_right"): _build_log_rule(
        "runs a binary search, in log n steps", _estimate_heap_height
    ),
    ("bisect", "insort_left insort_right"): _build_shift_rule(
        "shifts every later item", _estimate_insort
    ),
    ("Queue", "put get put_nowait get_nowait"): _build_log_rule(
        "sifts an item through the heap, in log n steps", _estimate_queue_operation
    ),
    ("", _TREES): _build_sort_rule(_estimate_tree_build),
    (_TREES, "update"): _build_sort_rule(
        lambda _, __, *others: _estimate_tree_build(None, *others)
    ),
    (
        "SortedList SortedKeyList",
        "add remove discard pop index count bisect_left bisect_right irange islice",
    ): _SEARCHES_TREE,
    ("SortedKeyList", "bisect_key_left bisect_key_right"): _SEARCHES_TREE,
    ("SortedSet", "add remove discard pop count"): _SEARCHES_TREE,
    ("SortedDict", "pop popitem peekitem setdefault"): _SEARCHES_TREE,
    # Text
    (_STRINGS, "join"): _build_copy_rule(
        "copies every string", _estimate_join, iterates=_OTHERS, item_bytes=get_item_bytes(str)
    ),
    (
        _STRINGS,
        "replace translate lower upper swapcase title capitalize expandtabs "
        "split rsplit splitlines partition rpartition",
    ): _READS_TEXT,
    ("str", "casefold encode"): _READS_TEXT,
    ("bytes bytearray", "decode hex fromhex"): _READS_TEXT,
    (_STRINGS, "maketrans"): _READS_TEXT,
    (_STRINGS, "isalnum isalpha isdigit islower isspace istitle isupper"): _TESTS_CHARACTERS,
    ("str", "isdecimal isidentifier isnumeric isprintable"): _TESTS_CHARACTERS,
    ("bytes bytearray", "isascii"): _TESTS_CHARACTERS,
    (_STRINGS, "strip lstrip rstrip removeprefix removesuffix"): _build_copy_rule(
        "builds a new string", _get_size_if_new, item_bytes=get_item_bytes(str)
    ),
    ("str", "format format_map"): CostRule("builds a new string", _get_size_if_new),
    ("string", "capwords"): _READS_TEXT,
    ("re", "escape"): _READS_TEXT,
    ("textwrap", "dedent fill indent shorten wrap"): _READS_TEXT,
    ("TextWrapper", "fill wrap"): CostRule("reads the whole string", _get_second_size),
    ("Template", "safe_substitute substitute"): _BUILDS_TEXT,
    ("Template", "get_identifiers is_valid"): CostRule(
        "scans the whole template", lambda _, template: get_size(template.template)
    ),
    ("Formatter", "convert_field format format_field vformat"): _BUILDS_TEXT,
    ("Match", "expand"): _BUILDS_TEXT,
    ("string.templatelib", "convert"): CostRule("builds a string", _get_string_size),
    ("json", "dumps"): _BUILDS_TEXT._replace(is_lower_bound=True),
    ("JSONEncoder", "encode"): _BUILDS_TEXT._replace(is_lower_bound=True),
    ("json", "dump"): CostRule(
        "encodes every item", lambda _, x, *__: get_nested_size(x), is_lower_bound=True
    ),
    ("JSONEncoder", "iterencode"): CostRule("encodes every item", item_cost=len),
    ("json", "loads"): _READS_TEXT,
    ("json", "load"): CostRule(
        "decodes every item", lambda r, *_: get_nested_size(r), is_lower_bound=True
    ),
    ("JSONDecoder", "decode"): CostRule("reads the whole string", _get_second_size),
    ("JSONDecoder", "raw_decode"): CostRule(
        "reads one value", lambda r, _, __, index=0: r[1] - index
    ),
    (_STRINGS, "zfill ljust rjust center"): CostRule(
        "builds a new string", _get_size_if_new, allocation_size=_get_width
    ),
    (_STRINGS, "startswith endswith"): CostRule(
        "compares each character", lambda found, _, part, *__: get_size(part) if found else 0
    ),
    ("", "str repr ascii format"): CostRule("builds a string", _get_string_size),
    ("StringIO BytesIO", "getvalue read"): CostRule("copies the whole text", _get_result_size),
    ("re Pattern", "match prefixmatch fullmatch"): CostRule(
        "reads what it matches", _get_match_length, is_lower_bound=True
    ),
    ("re Pattern", "finditer"): CostRule(
        "reads what it matches", item_cost=lambda m: m.end() - m.start(), is_lower_bound=True
    ),
    ("re Pattern", "search"): CostRule(
        "scans until it finds a match", _estimate_regex_search, is_lower_bound=True
    ),
    ("re Pattern", "findall split"): CostRule(
        "scans the whole text", _get_second_size, is_lower_bound=True
    ),
    ("re Pattern", "sub subn"): CostRule(
        "scans the whole text", lambda _, __, ___, text, *____: get_size(text), is_lower_bound=True
    ),
    # Random numbers and integers
    ("Random", "shuffle"): CostRule("moves every item", _get_second_size),
    ("Random", "sample"): CostRule("samples every item", _get_result_size),
    ("Random", "choices"): CostRule(
        "sums all the weights", _estimate_choices, keywords=("weights", "cum_weights")
    ),
    ("", "pow"): CostRule("squares once for each bit of the exponent", _count_squarings),
    ("Random SystemRandom", "randbytes"): CostRule("generates every byte", _get_result_size),
    ("Random SystemRandom", "getrandbits"): CostRule(
        "generates every word", upfront_cost=lambda _, k: k // 64
    ),
    ("int", "to_bytes"): CostRule("writes every byte", lambda r, *_: _count_beyond_word(len(r))),
    ("int bool", "from_bytes"): CostRule(
        "reads every byte", lambda _, b, *__: _count_beyond_word(get_size(b))
    ),
    ("math", "factorial"): _MULTIPLIES._replace(description="multiplies every number up to n"),
    ("math", "perm"): _MULTIPLIES,
    ("math", "comb"): _MULTIPLIES._replace(
        upfront_cost=_count_binomial_factors, result_bits=_estimate_binomial_bits
    ),
    # NumPy: any other function costs the array that it fills.
    (
        "numpy ndarray",
        "sum prod mean var std min max argmin argmax nonzero partition argpartition",
    ): _REDUCES_ARRAY,
    (
        "numpy",
        "amin amax count_nonzero bincount flatnonzero vdot median average ptp percentile quantile "
        "nansum nanmean nanmin nanmax allclose array_equal",
    ): _REDUCES_ARRAY,
    ("ndarray", "tolist"): _REDUCES_ARRAY,
    ("numpy.linalg", "vector_norm"): _REDUCES_ARRAY,
    ("numpy.linalg", "norm matrix_norm"): CostRule(
        "reads the whole array", _estimate_norm, ("ord", "axis")
    ),
    ("numpy.linalg", "trace"): CostRule("sums the diagonal", lambda r, a: _estimate_product(r, a)),
    ("numpy.linalg", "cross outer"): CostRule("fills a new array", _estimate_array_fill),
    ("numpy ndarray", "sort argsort"): _SORTS_ARRAY,
    ("numpy", "unique"): _SORTS_ARRAY,
    ("numpy ndarray", "dot"): _MULTIPLIES_MATRICES,
    ("numpy", "matmul inner matvec vecmat vecdot"): _MULTIPLIES_MATRICES,
    ("numpy.linalg", "matmul vecdot"): _MULTIPLIES_MATRICES,
    ("numpy numpy.linalg", "tensordot"): _build_product_rule(_estimate_contraction),
    ("numpy", "cov corrcoef"): CostRule(
        "multiplies every pair of variables", lambda r, a, *_: _estimate_contraction(r, a, a)
    ),
    ("numpy", "convolve correlate"): CostRule("multiplies every window", _estimate_convolution),
    ("numpy.linalg", "multi_dot"): _build_product_rule(_estimate_matrix_chain),
    ("numpy.linalg", "matrix_power"): CostRule(
        "squares the matrix repeatedly",
        _estimate_matrix_power,
        category=CostCategory.MATRIX_PRODUCT,
    ),
    ("numpy", "einsum"): CostRule(
        "iterates over every combination of its indices", _estimate_einsum, ("optimize",)
    ),
    (
        "numpy.linalg",
        "inv pinv det slogdet eig eigh eigvals eigvalsh svd svdvals qr cholesky cond matrix_rank",
    ): _build_decomposition_rule(_estimate_decomposition),
    ("numpy.linalg", "solve lstsq"): _build_decomposition_rule(_estimate_solve),
    ("numpy.linalg", "tensorinv tensorsolve"): _build_decomposition_rule(
        lambda _, tensor, *__: isqrt(_count_elements(tensor)) ** 3
    ),
    ("numpy", "ones full zeros"): CostRule(
        "fills a new array", get_new_array_size, allocation_size=_count_cells
    ),
    # These are free, and listed so that `called_builtins` records them.
    ("", "iter"): CostRule("is one step"),
    ("Random", "seed"): CostRule("is one step"),
}


COST_RULES = {
    f"{owner}.{name}".lstrip("."): rule
    for (owners, names), rule in _RULES_BY_CALLABLES.items()
    for owner in owners.split(" ")
    for name in names.split()
}
_WRAPPER_TYPES = {"list": UserList, "str": UserString, "dict": UserDict}
COST_RULES |= {
    f"{wrapper.__name__}.{method}": _adapt_to_wrapper(COST_RULES[f"{owner}.{method}"])
    for owner, wrapper in _WRAPPER_TYPES.items()
    for method in vars(wrapper)
    if f"{owner}.{method}" in COST_RULES and method not in ("fromkeys", "maketrans")
}
_NEW_ARRAY = CostRule("fills a new array", _estimate_array_fill)

# Calls of methods with these names are not instrumented.
FREE_METHODS = parse_names(
    "append appendleft popleft popitem add discard get setdefault keys values items clear "
    "move_to_end bit_length bit_count sqrt isqrt floor ceil log log2 log10 exp gcd "
    "random randrange randint group start end span write __init__"
)
METERED_ATTRIBUTES = {name.rpartition(".")[2] for name in COST_RULES} - FREE_METHODS
METERED_ATTRIBUTES |= {"bisect", "insort"}
_FREE_OWNERS = parse_names(
    "typing dataclasses enum abc sys types logging Logger decimal Decimal itemgetter attrgetter"
)
_TYPES_WITH_FREE_SPECIAL_METHODS = parse_names(
    "int float complex object range Fraction dict frozendict set frozenset OrderedDict"
)
_DECLARED_MEMBERS = [name.rpartition(".") for name in (*COST_RULES, *sorted(CONSTANT_TIME_NAMES))]


def find_declared_name(function: object) -> str | None:
    """The declared name that resolves to `function`, in a module that has been imported.

    Identity survives a move: `math.comb` has the `__module__` "math.integer".
    """
    for module_name, _, attribute in _DECLARED_MEMBERS:
        module = sys.modules.get(module_name or "builtins")
        if module is not None and vars(module).get(attribute) is function:
            return f"{module_name}.{attribute}".lstrip(".")
    return None


def find_cost_rule(name: str) -> CostRule | None:
    return COST_RULES.get(name) or (_NEW_ARRAY if name.startswith(("numpy.", "ndarray.")) else None)


def is_constant_time(name: str) -> bool:
    """Whether a callable that has no cost rule is known to be O(1)."""
    owner, last = name.partition(".")[0], name.rpartition(".")[2]
    builtin = getattr(builtins, name, None)
    return (
        name in CONSTANT_TIME_NAMES
        or owner in _FREE_OWNERS
        or last in FREE_METHODS
        or (last.startswith("__") and owner in _TYPES_WITH_FREE_SPECIAL_METHODS)
        or (isinstance(builtin, type) and issubclass(builtin, BaseException))
        or name.startswith("functools.")
        and "<locals>" in name  # the result of `lru_cache(…)`
    )
