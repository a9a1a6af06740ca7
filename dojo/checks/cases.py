"""A drill's cases and their expected results, which are the same for every attempt."""

from collections.abc import Iterable, Iterator
from functools import cache, cached_property, partial
from inspect import Parameter, signature
from random import Random
from types import SimpleNamespace
from typing import Any

from dojo.checks.input_cache import load_or_generate
from dojo.checks.spec import DrillSpec, Shape
from dojo.execution.attempt import get_given_classes
from dojo.execution.faults import DrillError
from dojo.execution.runner import EXTENDED_RECURSION_LIMIT, CallExecutor
from dojo.generators.examples import get_example_calls
from dojo.generators.strategies import Script, draw_examples
from dojo.meter.program import override_recursion_limit
from dojo.values.calls import Call, Calls, Run
from dojo.values.copying import Copier, convert_to_lists
from dojo.values.formatting import show

_LONG_SCRIPT_COUNT = 10
_LONG_SCRIPT_LENGTH = 60


class Case:
    """One input of a drill's function or class. Without an `oracle`, the reference answers it."""

    def __init__(self, spec: DrillSpec, value: Any, oracle: Any = None) -> None:
        self.spec = spec
        self.args: tuple[Any, ...] = value if type(value) is tuple else (value,)
        self.script = next((arg for arg in self.args if isinstance(arg, Script)), None)
        self._oracle = oracle

    @property
    def is_allowed(self) -> bool:
        """Whether the statement allows it. It does not if `allows` raises on a mutated case."""
        try:
            return not self.spec.allows or bool(self.spec.allows(*self.args))
        except ArithmeticError, LookupError, ValueError, MemoryError:
            return False

    @cached_property
    def calls(self) -> Calls:
        return self.expected.calls if self.script else (self.spec.build_call(*self.args),)

    @cached_property
    def expected(self) -> Run:
        """The oracle's run. Its error, if any, is one of `spec.raises`."""
        spec = self.spec
        classes = get_given_classes(spec.kata)
        namespace = vars(spec.kata.import_solution())
        if self._oracle:
            namespace = namespace | {spec.target: self._oracle}
        code, any_iterable = SimpleNamespace(**namespace), spec.kata.policy.lenient_result_types
        executor = CallExecutor(code, Copier(classes, classes), spec.raises, any_iterable)
        error = None
        try:
            with override_recursion_limit(EXTENDED_RECURSION_LIMIT):
                if self.script:
                    self._run_script(executor, self.script)
                else:
                    self._run_function(executor)
        except spec.raises as raised:
            error = raised
        except Exception as raised:
            raise DrillError(f"the oracle fails on {show(self.args)}") from raised
        return Run(tuple(executor.calls), tuple(executor.results), error, tuple(executor.arguments))

    @property
    def expected_outcome(self) -> Any:
        """An oracle of an in-place function may return the answer instead."""
        run = self.expected
        returns_answer = self.spec.in_place and run.result is not None
        return run.result if returns_answer else self.spec.get_outcome(run)

    def _run_function(self, executor: CallExecutor) -> None:
        call = Call(self.spec.target, *self.args) if self._oracle else self.calls[0]
        executor.prepare_calls((call,))
        results = executor.execute_pending()
        if self.spec.kata.policy.lenient_result_types:
            results[0] = convert_to_lists(results[0])

    def _run_script(self, executor: CallExecutor, script: Script) -> None:
        executor.prepare_calls((Call(self.spec.target, *script.new),))
        executor.execute_pending()
        for step in (*script.before, *script.steps):
            executor.prepare_calls((Call(*step),))
            try:
                executor.execute_pending()
            except Exception:  # the statement does not allow this step
                del executor.calls[-1], executor.arguments[-1]


class Cases:
    """Every group of one drill's cases, each generated on first use."""

    def __init__(self, spec: DrillSpec) -> None:
        self._spec = spec
        self._shaped: dict[tuple[Shape, int], Case] = {}

    def create_small_case(self, value: Any) -> Case:
        """Return a case that the oracle answers."""
        return Case(self._spec, value, self._spec.oracle)

    def get_shaped_case(self, shape: Shape, n: int) -> Case | None:
        """Return None for a `(code, n)` shape, which sets up its own action."""
        if (shape, n) not in self._shaped and _returns_case(shape):
            self._shaped[shape, n] = Case(self._spec, shape(n))
        return self._shaped.get((shape, n))

    @cached_property
    def examples(self) -> list[Case]:
        values = load_or_generate(self._spec, "examples", self._record_examples)
        return [*map(self.create_small_case, values)]

    @cached_property
    def edges(self) -> list[Case]:
        return [*map(self.create_small_case, self._spec.edges.values())]

    @cached_property
    def drawn(self) -> list[Case]:
        spec = self._spec
        if spec.inputs is None:
            return []
        draw_values = partial(draw_examples, spec.inputs, spec.draw_count)
        return self._keep_allowed(load_or_generate(spec, "drawn", draw_values))

    @cached_property
    def samples(self) -> list[Case]:
        return self._keep_allowed([*self._spec.generate_samples(), *self._generate_long_scripts()])

    def convert_calls(self, calls: Iterable[Call]) -> Any:
        """Return the arguments or the `Script` that make `calls`, with no keyword arguments."""
        first, *methods = calls
        target = getattr(self._spec.kata.import_solution(), first.name)
        if not isinstance(target, type):
            return _bind_positionally(target, first)
        steps = [
            (call.name, *_bind_positionally(getattr(target, call.name), call, None)[1:])
            for call in methods
        ]
        return Script(steps, _bind_positionally(target, first))

    def precompute(self) -> Iterator[object]:
        """Generate the cases and expected results, yielding after each so that it can be paused."""
        for group in ("examples", "edges", "drawn", "samples"):
            for case in getattr(self, group):
                yield self._precompute_case(case)
        for budget in (*self._spec.time_budgets, *self._spec.space_budgets):
            for shape in budget.on:
                for n in budget.input_sizes:
                    yield (case := self.get_shaped_case(shape, n)) and case.calls
        checked = [(shape, n) for b in self._spec.time_budgets for shape in b.on for n in b.sizes]
        for shape, n in (*checked, *self._spec.large.items()):
            yield (case := self.get_shaped_case(shape, n)) and self._precompute_case(case)

    def _precompute_case(self, case: Case) -> object:
        return case.calls if self._spec.check else case.expected

    def _record_examples(self) -> list[Any]:
        histories = get_example_calls(self._spec.kata)
        return [self.convert_calls(c) for c in histories if c[0].name == self._spec.target]

    def _generate_long_scripts(self) -> Iterator[Script]:
        scripts = [case.script for case in self.drawn if case.script]
        steps = [step for script in scripts for step in script.steps]
        rng = Random(0)
        for script in scripts[-_LONG_SCRIPT_COUNT:]:
            yield Script(rng.choices(steps, k=_LONG_SCRIPT_LENGTH), script.new)

    def _keep_allowed(self, values: Iterable[Any]) -> list[Case]:
        return [case for case in map(self.create_small_case, values) if case.is_allowed]


get_cases = cache(Cases)


@cache
def _returns_case(shape: Shape) -> bool:
    return sum(p.default is Parameter.empty for p in signature(shape).parameters.values()) == 1


def _bind_positionally(function: Any, call: Call, *leading: Any) -> tuple[Any, ...]:
    bound = signature(function).bind(*leading, *call.args, **call.kwargs)
    if bound.kwargs:
        bound.apply_defaults()
    return (*bound.args, *bound.kwargs.values())
