"""Run two functions on the same inputs, and find the smallest on which they differ."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from hypothesis import strategies as st

from dojo.execution.faults import StepLimitExceeded
from dojo.generators.strategies import Strategy, find_minimal_example
from dojo.profiling import input_expressions, input_shapes
from dojo.profiling.strategy_source import Domain, evaluate_strategy, render_strategy
from dojo.profiling.subject import ProfiledFunction
from dojo.values.calls import Arguments, Run
from dojo.values.comparison import is_close
from dojo.values.copying import convert_to_lists
from dojo.values.nodes import is_node, serialize_nodes

_DRAW_COUNT = 400
_STEP_LIMIT = 400_000  # for the slow function; the fast one gets four times as many
_MAX_TIMEOUT_COUNT = 40  # after the slow function exceeds its limit this often, lower it
_SIZES = (2, 3, 4, 6, 8, 12, 16)
_SEED_COUNT = 40
_TOLERANCE = 1e-9


@dataclass(frozen=True)
class Difference:
    fast: Run
    slow: Run


class Comparison:
    """The two sides of a comparison, and its counts so far."""

    def __init__(
        self,
        fast: ProfiledFunction,
        slow: ProfiledFunction,
        *,
        any_order: bool,
        on_progress: Callable[[], None],
    ) -> None:
        self.fast, self.slow = fast, slow
        self.agreed_count = self.skipped_count = 0
        self._any_order = any_order
        self._on_progress = on_progress


class DifferentialTest(Comparison):
    """The slow function is trusted: an input on which it fails is taken to be invalid."""

    first_skipped: Difference | None = None
    _timeout_count = 0

    def find_minimal_difference(self, expressions: Sequence[str] = ()) -> Difference | None:
        annotated = (
            self.slow if all(p.type_spec for p in self.slow.target.parameters) else self.fast
        )
        if expressions:
            cases = (
                input_expressions.evaluate_arguments(annotated, text, n, seed)
                for n in (1, *_SIZES)
                for text in expressions
                for seed in range(_SEED_COUNT if "random" in text else 1)
            )
            return next(filter(None, map(self.find_difference, cases)), None)
        shapes = input_shapes.build_shapes(
            annotated.target, annotated.features, annotated.node_class
        )
        if (strategy := _build_arguments_strategy(annotated)) is not None:
            if (
                arguments := find_minimal_example(strategy, _DRAW_COUNT, self.find_difference)
            ) is not None:
                return self.find_difference(arguments)
        shaped_cases: Iterator[Arguments] = (
            shape.build_arguments(n) for n in _SIZES for shape in shapes
        )
        return next(filter(None, map(self.find_difference, shaped_cases)), None)

    def find_difference(self, arguments: Arguments) -> Difference | None:
        self._on_progress()
        slow = self.slow.run(
            arguments, _STEP_LIMIT if self._timeout_count < _MAX_TIMEOUT_COUNT else _STEP_LIMIT / 50
        )
        if slow.error:
            self.skipped_count += 1
            self._timeout_count += isinstance(slow.error, StepLimitExceeded)
            self.first_skipped = self.first_skipped or Difference(slow, slow)
            return None
        fast = self.fast.run(arguments, 4 * _STEP_LIMIT)
        got, expected = self.fast.get_output(fast), self.slow.get_output(slow)
        if not fast.error and are_equivalent(got, expected, self._any_order):
            self.agreed_count += 1
            return None
        return Difference(fast, slow)


def are_equivalent(got: Any, expected: Any, any_order: bool) -> bool:
    got, expected = _normalize_value(got, any_order), _normalize_value(expected, any_order)
    return got == expected or is_close(got, expected, _TOLERANCE)


def _normalize_value(value: Any, any_order: bool) -> Any:
    if is_node(value):
        return serialize_nodes(value)
    is_set = isinstance(value, set | frozenset)
    if not is_set and type(value := convert_to_lists(value)) is not list:
        return value
    items = [_normalize_value(item, any_order) for item in value]
    return sorted(items, key=repr) if any_order or is_set else items


def _build_arguments_strategy(subject: ProfiledFunction) -> Strategy | None:
    target = subject.target
    domain = Domain(letters="".join(dict.fromkeys("abc" + "".join(subject.features.strings))))
    if input_shapes.has_only_numeric_parameters(target):
        domain = replace(domain, numbers="(st.integers(0, 12) | st.integers(0, 1000))")
    sources = [render_strategy(p.type_spec, p.name, domain) for p in target.parameters]
    if None in sources or any(input_shapes.is_node_of_root(target, p) for p in target.parameters):
        return None
    return st.tuples(*map(evaluate_strategy, filter(None, sources)))
