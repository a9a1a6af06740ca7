"""A source bound to a kata, ready to run."""

from contextlib import nullcontext
from functools import cached_property
from types import ModuleType
from typing import Any

from dojo.content import stubs
from dojo.content.catalog import Kata
from dojo.execution.binding import Binding
from dojo.execution.faults import MemberMissing
from dojo.execution.leetcode import get_implicit_globals
from dojo.execution.restrictions import find_disallowed_modules, find_used_names, is_restricted
from dojo.execution.runner import DEFAULT_RECURSION_LIMIT, Limits, Runner
from dojo.execution.self_tests import find_self_test_lines
from dojo.execution.source import Source
from dojo.values.calls import Call, Calls
from dojo.values.formatting import format_as_code
lazy from dojo.execution.torch_boundary import TorchBoundary


def get_given_classes(kata: Kata) -> dict[str, type]:
    return {name: getattr(kata.import_solution(), name) for name in stubs.list_given_classes(kata)}


class Attempt:
    def __init__(self, kata: Kata, source: Source) -> None:
        self.kata = kata
        self.source = source
        self.binding = Binding(kata, source.tree)
        self.uses_torch = source.uses_torch(kata)
        classes, any_iterable = get_given_classes(kata), kata.policy.lenient_result_types
        names = (
            get_implicit_globals(source.tree, classes) if kata.policy.leetcode_conventions else {}
        )
        # The answer cannot use these, so they need be neither installed nor loaded.
        names["__lazy_modules__"] = find_disallowed_modules(kata, source.tree)
        self.runner = Runner(
            source,
            names=names,
            classes=classes,
            any_iterable=any_iterable,
            self_test_lines=find_self_test_lines(kata, source.tree),
        )
        self.limits = Limits()
        if is_restricted(kata, "sys.setrecursionlimit"):
            self.limits = Limits(depth=DEFAULT_RECURSION_LIMIT)
        self._levels: dict[int, Attempt] = {}

    def get_level(self, number: int) -> Attempt:
        """Return the same source, bound to level `number` of the kata."""
        if number == self.kata.level:
            return self
        if number not in self._levels:
            self._levels[number] = Attempt(self.kata.get_level(number), self.source)
            self._levels[number].limits = self.limits
        return self._levels[number]

    @cached_property
    def code(self) -> Any:
        """The module that all small calls share, as they would in an interactive session."""
        return self.load(metered=True, keep_prints=True)

    def load(self, *, metered: bool, keep_prints: bool = False) -> Any:
        with self._create_boundary().enter_attempt() if self.uses_torch else nullcontext():
            module = self.runner.load(metered=metered, keep_prints=keep_prints)
        return self.bind(module, metered=metered)

    def bind(self, module: ModuleType, *, metered: bool = False) -> Any:
        """Return the kata's members in `module`, as a drill calls them."""
        code = self.binding.bind(module)
        if not self.uses_torch:
            return code
        boundary = self._create_boundary(metered=metered)
        return boundary.wrap_namespace(code, stubs.list_public_names(self.kata))

    def _create_boundary(self, *, metered: bool = False) -> TorchBoundary:
        return TorchBoundary(self.runner.program, metered=metered)

    def format_calls(self, calls: Calls) -> list[str]:
        first = Call(calls[0].name, *self.binding.adapt_arguments(calls[0].args), **calls[0].kwargs)
        names, global_parameters = self.binding.call_names, self.binding.global_parameters
        lines = format_as_code(
            (first, *calls[1:]), names, global_parameters, as_tensors=self.uses_torch
        )
        if self._uses_global_random:
            lines.insert(0, f"from random import seed; seed({self.limits.seed})")
        if "random.Random(" in "".join(lines) and "import random" not in self.source.text:
            return ["import random", *lines]
        return lines

    @cached_property
    def _uses_global_random(self) -> bool:
        names = (name.partition(".") for name, _ in find_used_names(self.kata, self.source.tree))
        return any(module == "random" and member.islower() for module, _, member in names)

    def is_raised_by_stub(self, error: BaseException | None) -> bool:
        if not isinstance(error, NotImplementedError):
            return False
        functions = [self.binding.functions[name] for name in self.binding.placeholders]
        lines = self.runner.get_traceback_lines(error)[-1:]
        is_inside = (f.lineno <= line <= (f.end_lineno or 0) for f in functions for line in lines)
        return isinstance(error, MemberMissing) or any(is_inside)
