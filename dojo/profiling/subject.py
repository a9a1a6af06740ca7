"""One function of a file, ready to be called under limits."""

import ast
from collections.abc import Callable
from functools import partial
from operator import attrgetter
from types import ModuleType, SimpleNamespace
from typing import Any

from dojo.execution.leetcode import Interval, get_implicit_globals
from dojo.execution.runner import (
    DEFAULT_RECURSION_LIMIT,
    EXTENDED_RECURSION_LIMIT,
    CallExecutor,
    Limits,
    Runner,
)
from dojo.execution.source import Source
from dojo.generators.source_features import SourceFeatures
from dojo.generators.structures import infer_node_class
from dojo.meter import space
from dojo.meter.steps import StepProfile
from dojo.profiling.signatures import Target
from dojo.values.calls import Arguments, Call, Run
from dojo.values.formatting import format_as_code
from dojo.values.nodes import NODE_CLASSES, ListNode, TreeNode

_BASE_RECURSION_LIMIT = 200  # a low limit stops infinite recursion early
# Two problems query a hidden oracle. These answers force a search's worst case.
_ORACLES = {"isBadVersion": lambda version: True, "guess": lambda number: -(number > 1)}
_VALUE_FIELDS = ("val", "value", "data", "key", "item")
# These are evaluated lazily, or keep a larger object alive.
_LAZY_TYPES = ("generator", "map", "filter", "zip", "dict_keys", "dict_values", "dict_items")


class ProfiledFunction:
    def __init__(self, source: Source, target: Target) -> None:
        self.target = target
        self.features = SourceFeatures.from_tree(source.tree)
        self.node_class = infer_node_class(self.features)
        self._classes = {
            cls.__name__: cls for cls in (ListNode, TreeNode, self.node_class, Interval)
        }
        names = get_implicit_globals(source.tree) | {"Node": self.node_class} | _ORACLES
        self.runner = Runner(source, names=names, classes=self._classes, slow_import_steps=20_000)
        self.constructor_steps = 0  # in the last `count_steps`, whose profile excludes them

    def load_module(self, *, metered: bool = True) -> ModuleType:
        module = self.runner.load(metered=metered, keep_prints=False)
        # Nodes are built with a `val`, which the file's own class may name differently.
        field = next((name for name in _VALUE_FIELDS if name in self.features.attributes), "val")
        for node in self.runner.source.tree.body if field != "val" else ():
            if isinstance(node, ast.ClassDef) and node.name in NODE_CLASSES:
                alias = property(attrgetter(field), lambda it, value: setattr(it, field, value))
                getattr(module, node.name).val = alias
        return module

    def get_namespace(self, expression: str) -> dict[str, Any]:
        """Return the names that `expression` may use: the file's own, and LeetCode's."""
        implicit_globals = get_implicit_globals(ast.parse(expression.strip()))
        return implicit_globals | vars(self.load_module(metered=False))

    def count_steps(
        self, arguments: Arguments, n: int, limit: float
    ) -> tuple[StepProfile, Exception | None]:
        module = self.load_module()
        error, depth = None, min(EXTENDED_RECURSION_LIMIT, _BASE_RECURSION_LIMIT + 4 * n * n)
        try:
            with self.runner.guard(Limits(limit, depth)):
                call = self._prepare_call(module, arguments)
            self.constructor_steps = self.runner.program.step_counter.used_steps
            with self.runner.guard(Limits(limit, depth)):
                call()
        except Exception as raised:
            error = raised
        return StepProfile.from_counter(self.runner.program.step_counter, n), error

    def run(self, arguments: Arguments, limit: float) -> Run:
        executor, calls = self._create_executor(self.load_module()), self._build_calls(arguments)
        return self.runner.run(executor, calls, Limits(limit, DEFAULT_RECURSION_LIMIT))

    def get_output(self, run: Run) -> Any:
        """Return the result, or the first argument after the call of an in-place function."""
        if not self.target.is_in_place:
            return run.result
        return (run.after[self.target.constructor_arity :] or run.after)[0]

    def measure_space(self, arguments: Arguments) -> space.SpaceUsage:
        """Only for arguments on which the function is known to finish."""
        module = self.load_module(metered=False)
        with self.runner.guard(Limits()):
            filename = self.runner.program.filename
            return space.measure_space(
                lambda: self._prepare_call(module, arguments), filename, self.runner.source.text
            )

    def format_call(self, arguments: Arguments) -> list[str]:
        if arity := self.target.constructor_arity:
            constructor_call = Call(self.target.class_name, *arguments[:arity])
            lines = format_as_code((constructor_call, Call(self.target.name, *arguments[arity:])))
            return [*lines[:-2], "; ".join(lines[-2:])]
        call_names = {self.target.name: self.target.qualified_name}
        return format_as_code(self._build_calls(arguments), call_names)

    def _build_calls(self, arguments: Arguments) -> tuple[Call]:
        return (Call(self.target.name, *arguments),)

    def _prepare_call(self, module: ModuleType, arguments: Arguments) -> Callable[[], Any]:
        """Copy `arguments` and construct the instance, and return the call to measure."""
        is_deferred = bool(self.target.constructor_arity)
        executor = self._create_executor(module, is_deferred=is_deferred)
        executor.prepare_calls(self._build_calls(arguments))
        call: Callable[[], Any] = executor.execute_pending
        return call()[0] if is_deferred else call

    def _bind_arguments(self, module: ModuleType, *arguments: Any) -> Callable[[], Any]:
        """Construct the instance, if the target needs one, and return the pending call."""
        target, arity = self.target, self.target.constructor_arity
        receiver: Any = getattr(module, target.class_name) if target.class_name else module
        if target.needs_instance:
            receiver = receiver(*arguments[:arity])

        def call_target() -> Any:
            result = getattr(receiver, target.name)(*arguments[arity:])
            return [*result] if type(result).__name__ in _LAZY_TYPES else result

        return call_target

    def _create_executor(self, module: ModuleType, *, is_deferred: bool = False) -> CallExecutor:
        """With `is_deferred`, the executor's result is the pending call."""
        bind = partial(self._bind_arguments, module)
        call = bind if is_deferred else lambda *args: self._bind_arguments(module, *args)()
        classes = {name: getattr(module, name) for name in self._classes}
        return self.runner.create_executor(SimpleNamespace(**classes | {self.target.name: call}))
