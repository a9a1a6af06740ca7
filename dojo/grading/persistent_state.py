"""Explain a failure that depends on what earlier calls left in the attempt's module."""

import ast
from collections.abc import Iterator
from inspect import isfunction, unwrap
from types import ModuleType
from typing import Any

from dojo.checks.cases import Case, get_cases
from dojo.checks.context import GradingContext
from dojo.execution.attempt import Attempt
from dojo.grading.shrinking import Counterexample, try_case
from dojo.meter.program import MODULE_NAME
from dojo.values.calls import Calls, Run
from dojo.values.formatting import show

_MAX_EARLIER_CASE_COUNT = 12
_MAX_VARIABLE_COUNT = 3
_MAX_VALUE_WIDTH = 10_000


def find_failing_pair(attempt: Attempt, case: Case) -> tuple[Run, Counterexample] | None:
    """If `case` passes on a fresh import, find one passing run after which it fails."""

    def create_context() -> GradingContext:
        return GradingContext(Attempt(attempt.kata, attempt.source))

    if not isinstance(try_case(create_context(), case), Run):
        return None
    cases = get_cases(case.spec)
    for earlier in [*cases.examples, case, *cases.edges][:_MAX_EARLIER_CASE_COUNT]:
        context = create_context()
        if not isinstance(first := try_case(context, earlier), Run):
            continue
        if isinstance(second := try_case(context, case), Counterexample):
            return first, second
    return None


def describe_changed_variables(attempt: Attempt, calls: Calls) -> str | None:
    """Name the variables that `calls` change on a fresh import, and that outlive them."""
    module = attempt.runner.load(metered=True, keep_prints=True)
    executor = attempt.runner.create_executor(attempt.bind(module), Exception)

    def format_variables() -> dict[str, str]:
        with attempt.runner.guard(attempt.limits):  # `__repr__` may be the learner's
            variables = _iterate_variables(module, attempt.source.tree)
            return {label: show(value, _MAX_VALUE_WIDTH) for label, value in variables}

    before = format_variables()
    attempt.runner.run(executor, calls, attempt.limits)
    changed = [label for label, text in format_variables().items() if before.get(label) != text]
    return " and ".join(changed[:_MAX_VARIABLE_COUNT]) or None


def _iterate_variables(module: ModuleType, tree: ast.Module) -> Iterator[tuple[str, Any]]:
    # The binding and the meter set globals too, so only those that the source assigns count.
    names = (node for node in ast.walk(tree) if isinstance(node, ast.Name))
    assigned = {node.id for node in names if isinstance(node.ctx, ast.Store)}
    for name, value in [*vars(module).items()]:
        if isinstance(value, type) and value.__module__ == MODULE_NAME:
            for key, member in vars(value).items():
                if callable(member):
                    yield from _iterate_function_state(key, member)
                elif not key.startswith("__"):
                    yield f"the class attribute `{name}.{key}`", member
        elif callable(value):
            yield from _iterate_function_state(name, value)
        elif name in assigned:
            yield f"the global `{name}`", value


def _iterate_function_state(name: str, function: Any) -> Iterator[tuple[str, Any]]:
    if hasattr(function, "cache_info"):
        yield f"the cache of `{name}`", function.cache_info().currsize
    if isfunction(function := unwrap(function)) and function.__module__ == MODULE_NAME:
        defaults = zip(
            reversed(function.__code__.co_varnames[: function.__code__.co_argcount]),
            reversed(function.__defaults__ or ()),
        )
        for parameter, default in [*defaults, *(function.__kwdefaults__ or {}).items()]:
            yield f"the default value of `{parameter}` in `{name}`", default
        for key, value in vars(function).items():
            yield f"the function attribute `{name}.{key}`", value
