"""Generate the one-step reductions of a case for shrinking, the largest reduction first."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice, pairwise
from typing import Any

from dojo.generators.strategies import Script, Step
from dojo.values.calls import Calls
from dojo.values.nodes import (
    find_reachable_nodes,
    get_node_fields,
    has_random_pointer,
    is_node,
    link_random_pairs,
    list_random_pairs,
)

_MAX_CHUNK_COUNT = 40  # per sequence; also the number of its items that are simplified
_MAX_NODE_DEPTH = 40
_MAX_PAIRED_STEP_COUNT = 10
_MAX_DECREMENTED_VALUE = 1000  # 10**9 is easier to read than 999_999_941


def generate_simpler_cases(
    case: tuple[Any, ...], calls: Calls, has_constraints: bool
) -> Iterator[Any]:
    if script := next((arg for arg in case if isinstance(arg, Script)), None):
        steps = [(call.name, *call.args) for call in calls[1:]]
        yield from (Script(fewer, script.new) for fewer in _delete_steps(steps))
        if has_constraints:  # only `allows` says which other arguments are valid
            yield from (Script(simpler, script.new) for simpler in _simplify_arguments(steps))
            yield from (Script(steps, new) for new in _simplify_value(tuple(script.new)))
    elif has_random_pointer(head := next(iter(case), None)):
        for pairs in _simplify_random_pairs(list_random_pairs(head)):
            yield link_random_pairs(type(head), pairs), *case[1:]
    elif not find_reachable_nodes(case)[1]:  # copying would separate shared nodes
        yield from _delete_columns(case)
        yield from _simplify_value(case)


def _delete_steps(steps: list[Step]) -> Iterator[list[Step]]:
    """Delete a chunk; then any two steps, which may cancel out, as a push and its pop do."""
    yield from (_delete_chunk(steps, chunk) for chunk in _generate_chunks(len(steps)))
    if len(steps) <= _MAX_PAIRED_STEP_COUNT:
        for pair in combinations(range(len(steps) - 1), 2):  # the last step is the one that fails
            yield [step for index, step in enumerate(steps) if index not in pair]


def _simplify_arguments(steps: list[Step]) -> Iterator[list[Step]]:
    """Change related arguments together, such as timestamps or one key; then each alone."""
    arguments = [(index, arg) for step in steps for index, arg in enumerate(step) if index]
    all_indices = range(1, max(map(len, steps), default=0))
    for indices in dict.fromkeys([all_indices, all_indices[:1]]):
        numbers = {arg for index, arg in arguments if index in indices and type(arg) is int}
        for mapping in _compress_numbers(sorted(number for number in numbers if number > 0)):
            yield _replace_arguments(steps, mapping, indices)
    counts = Counter(arg for _, arg in arguments if type(arg) in (int, str))
    for value in [value for value, count in counts.items() if count > 1][:_MAX_CHUNK_COUNT]:
        for simpler in _simplify_value(value):
            yield _replace_arguments(steps, {value: simpler}, all_indices)
    for index, (name, *args) in enumerate(steps[:_MAX_CHUNK_COUNT]):
        for simpler in _simplify_value(tuple(args)):
            yield [*steps[:index], (name, *simpler), *steps[index + 1 :]]


def _compress_numbers(numbers: list[int]) -> Iterator[dict[int, int]]:
    """Yield maps that keep the order of sorted `numbers`: close every gap, then narrow each."""
    if numbers and numbers[-1] > len(numbers):
        yield {number: rank for rank, number in enumerate(numbers, start=1)}
    for index, (lower, upper) in enumerate(pairwise([0, *numbers[:_MAX_CHUNK_COUNT]])):
        for gap in _simplify_value(upper - lower):
            if gap:
                yield {number: number - upper + lower + gap for number in numbers[index:]}


def _replace_arguments(steps: list[Step], mapping: dict[Any, Any], indices: range) -> list[Step]:
    return [
        tuple(
            mapping.get(item, item) if index in indices and type(item) in (int, str) else item
            for index, item in enumerate(step)
        )
        for step in steps
    ]


def _simplify_value(value: Any, depth: int = 0) -> Iterator[Any]:
    if type(value) is int and value:
        sign = 1 if value > 0 else -1
        decremented = value - sign if abs(value) <= _MAX_DECREMENTED_VALUE else 0
        yield from dict.fromkeys([0, sign, sign * (abs(value) // 2), decremented]).keys() - {value}
    elif type(value) is dict:
        yield from map(dict, _simplify_value(list(value.items())))
    elif is_node(value) and depth < _MAX_NODE_DEPTH:
        yield from (child for child in get_node_fields(value).values() if is_node(child))
        for name, child in get_node_fields(value).items():
            for simpler in (
                [None, *islice(_simplify_value(child, depth + 1), 200)] if is_node(child) else ()
            ):
                yield replace(value, **{name: simpler})
    elif type(value) in (list, str):
        yield from (_delete_chunk(value, chunk) for chunk in _generate_chunks(len(value)))
        if type(value) is list:
            yield from map(list, _delete_columns(value))
    if type(value) in (list, tuple) and len(value) <= _MAX_CHUNK_COUNT:
        for index, item in enumerate(value):
            for simpler in _simplify_value(item, depth):
                yield type(value)([*value[:index], simpler, *value[index + 1 :]])


def _simplify_random_pairs(pairs: list[list[Any]]) -> Iterator[list[list[Any]]]:
    """Delete nodes, clearing each `random` that points to them; then clear one `random`."""
    for chunk in _generate_chunks(len(pairs)):
        kept = _delete_chunk(list(range(len(pairs))), chunk)
        new_indices = {old: new for new, old in enumerate(kept)}
        yield [[pairs[old][0], new_indices.get(pairs[old][1])] for old in kept]
    for index, (value, random_index) in enumerate(pairs[:_MAX_CHUNK_COUNT]):
        if random_index is not None:
            yield [*pairs[:index], [value, None], *pairs[index + 1 :]]


def _delete_columns(rows: Sequence[Any]) -> Iterator[tuple[Any, ...]]:
    """Delete the same chunk from sequences of equal length, such as the rows of a grid."""
    lengths = [len(row) for row in rows if type(row) in (list, str)]
    if len(lengths) > 1 and len(set(lengths)) == 1:
        for chunk in _generate_chunks(lengths[0]):
            yield tuple(
                _delete_chunk(row, chunk) if type(row) in (list, str) else row for row in rows
            )


def _generate_chunks(length: int) -> Iterator[slice]:
    size = length
    while size and length <= size * _MAX_CHUNK_COUNT:
        yield from (slice(start, start + size) for start in range(0, length, size))
        size //= 2
    while size:  # too many chunks: only delete suffixes
        yield slice(length - size, length)
        size //= 2


def _delete_chunk(items: Any, chunk: slice) -> Any:
    return items[: chunk.start] + items[chunk.stop :]
