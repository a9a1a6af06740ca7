"""Inputs at a statement's limits, which mutation of small inputs does not reach."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from dojo.checks.cases import Case
from dojo.checks.fast_calls import serialize_value
from dojo.checks.spec import DrillSpec, Shape
from dojo.values.calls import Arguments

_SIZE_LIMITS = (100, 200, 300, 500, 1_000, 2_000, 2_500, 3_000, 5_000, 10_000)
_MAX_SIZE_RATIO = 4  # between two sizes that are tried, since a shape may grow faster than n
_MAX_INPUT_BYTES = 60_000
_RUN_LENGTH = 256  # overflows a byte
_STRETCHED_INPUT_COUNT = 12
_MAX_STRETCHED_LENGTH = 2  # before stretching


def generate_largest_inputs(spec: DrillSpec) -> Iterator[Arguments]:
    """Yield each shape at the largest size that the statement allows, if that is moderate."""
    for budget in spec.time_budgets[:1]:
        for shape in budget.on:
            with suppress(Exception):  # a shape need not work beyond its budget's sizes
                if case := _find_largest_case(spec, shape, budget.sizes[1]):
                    yield case.args


def _find_largest_case(spec: DrillSpec, shape: Shape, size: int) -> Case | None:
    for n in (limit for limit in _SIZE_LIMITS if limit > size):
        if n > _MAX_SIZE_RATIO * size or not (case := Case(spec, shape(n))).is_allowed:
            return None
        if case.script or len(serialize_value(case.args)) > _MAX_INPUT_BYTES:
            return None
        if not Case(spec, shape(n + 1)).is_allowed:
            return case
        size = n
    return None


def stretch_inputs(inputs: Sequence[Arguments]) -> Iterator[Arguments]:
    """Yield the first short `inputs`, with each item of a list or a string repeated many times."""

    def stretch_value(value: Any) -> Any:
        if type(value) is str:
            return "".join(character * _RUN_LENGTH for character in value)
        return (
            [item for item in value for _ in range(_RUN_LENGTH)] if type(value) is list else value
        )

    def is_short(args: Arguments) -> bool:
        sequences = [value for value in args if type(value) in (str, list)]
        return bool(sequences) and all(
            0 < len(each) <= _MAX_STRETCHED_LENGTH and type(each[0]) in (int, str)
            for each in sequences
        )

    by_pattern = {_get_equality_pattern(args): args for args in filter(is_short, inputs)}
    for pattern in sorted(by_pattern, key=len)[:_STRETCHED_INPUT_COUNT]:
        args = by_pattern[pattern]
        yield tuple(map(stretch_value, args))


def _get_equality_pattern(args: Arguments) -> tuple[int, ...]:
    """The index of each item's first occurrence: ("a", "b") and ("x", "y") have one pattern."""
    items = [item for value in args if type(value) in (str, list) for item in (*value, None)]
    return tuple(map(items.index, items))
