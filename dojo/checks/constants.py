"""Find the constants that an attempt writes or computes, such as a marker or a separator."""

import ast
import pickle
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from types import FrameType
from typing import Any

from dojo.checks.fast_calls import FastCaller, serialize_value
from dojo.checks.spec import DrillSpec
from dojo.execution.attempt import Attempt
from dojo.execution.faults import ATTEMPT_ERRORS
from dojo.generators.source_features import find_large_constants, find_sentinels
from dojo.meter.monitoring import watch_lines
from dojo.meter.program import MODULE_NAME
from dojo.values.calls import Arguments
from dojo.values.nodes import get_node_fields, is_node

_TRACED_INPUT_COUNT = 6
_MAX_TRACED_LINES = 60  # of one call
_MAX_ITEMS = 30  # of one container
_MAX_DEPTH = 3
_MAX_ORDINARY_NUMBER = 12  # the corpus already has these in every position
_MAX_STRING_LENGTH = 4
_MAX_CONSTANT_COUNT = 8  # from each source


def find_constants(
    spec: DrillSpec, attempt: Attempt, seeds: Sequence[Arguments]
) -> list[int | str]:
    literals = _find_literals(attempt.source.tree)
    constants = [*literals, *_find_runtime_constants(spec, attempt, seeds)]
    return [
        constant
        for constant in dict.fromkeys(constants)
        if isinstance(constant, str) or abs(constant) > _MAX_ORDINARY_NUMBER or constant == -1
    ]


@lru_cache(maxsize=1)  # each drill class of a kata passes the same `tree`
def _find_literals(tree: ast.Module) -> Sequence[int | str]:
    large = [sign * value for value in find_large_constants(tree)[:2] for sign in (1, -1)]
    return [*find_sentinels(tree), *large]


def _find_runtime_constants(
    spec: DrillSpec, attempt: Attempt, seeds: Sequence[Arguments]
) -> list[int | str]:
    """The values that its variables hold on several inputs, but that are in none of them."""
    counts: Counter[int | str] = Counter()
    input_values: set[int | str] = set()
    caller = FastCaller(spec, attempt)
    by_size = sorted(map(serialize_value, seeds), key=len)
    for data in by_size[len(by_size) // 4 :: len(by_size) // (2 * _TRACED_INPUT_COUNT) + 1][
        :_TRACED_INPUT_COUNT
    ]:
        values: dict[int | str, None] = {}

        def record_variables(frame: FrameType) -> None:
            values.update(dict.fromkeys(_iterate_scalars([*frame.f_locals.values()])))  # noqa: B023

        args = caller.load_arguments(data)
        input_values.update(_iterate_scalars(args))
        caller.limit.reset(10_000)
        with (
            suppress(*ATTEMPT_ERRORS),
            attempt.runner.guard(attempt.limits),
            watch_lines(attempt.runner.program.filename, record_variables, _MAX_TRACED_LINES),
        ):
            caller.get_outcome(args, lambda data=data: pickle.loads(data))  # type: ignore[misc]
        counts.update(values.keys())
    constants = [
        value
        for value, count in counts.most_common()
        if count > 1
        and value not in input_values
        and (
            0 < len(value) <= _MAX_STRING_LENGTH
            if isinstance(value, str)
            else abs(value) > _MAX_ORDINARY_NUMBER
        )
    ]
    return constants[:_MAX_CONSTANT_COUNT]


def _iterate_scalars(value: Any, depth: int = 0) -> Iterator[int | str]:
    if type(value) in (int, str):
        yield value
    elif depth <= _MAX_DEPTH:
        if type(value) is dict:
            value = [*value, *value.values()]
        elif is_node(value):
            value = [*get_node_fields(value).values()]
        elif type(value).__module__ == MODULE_NAME or type(value).__name__ == "Script":
            value = [*getattr(value, "__dict__", {}).values()]
        for item in value[:_MAX_ITEMS] if type(value) in (list, tuple) else ():
            yield from _iterate_scalars(item, depth + 1)
