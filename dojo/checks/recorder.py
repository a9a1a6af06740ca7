"""The `kata` fixture, through which a drill's own tests call the attempt."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from statistics import mode
from typing import Any
from weakref import WeakKeyDictionary

from dojo.checks.context import GradingContext
from dojo.content import stubs
from dojo.execution.attempt import Attempt
from dojo.execution.faults import RNG_NOTE, Fault
from dojo.execution.runner import CallExecutor
from dojo.meter import space
from dojo.results import RemarkKind
from dojo.values.calls import Call, Run
from dojo.values.copying import is_unchanged
from dojo.values.formatting import show

_INITIAL_RANDOM_STATE = random.Random(0).getstate()
_PASSED_TESTS: WeakKeyDictionary[Attempt, set[tuple[type, str]]] = WeakKeyDictionary()


def check_arguments_unchanged(context: GradingContext, run: Run, start: int = 0) -> None:
    """Check that the calls from index `start` on did not mutate their arguments."""
    for call, after in zip(run.calls[start:], run.arguments[start:]):
        if after is call.args:
            continue  # all are immutable
        before = [*call.args, *call.kwargs.values()]
        for position, (old, new) in enumerate(zip(before, after), start=1):
            if is_unchanged(new, old):
                continue
            if not context.attempt.kata.policy.allows_argument_mutation:
                subject = f"argument {position}" if len(before) > 1 else "it"
                note = f"Afterwards {subject} is {show(new)}."
                raise Fault("answer", "mutates an argument that must not be modified", note)
            message = "It mutates an argument. Ask first whether the caller still needs it."
            context.add_remark("argument", message)
            return


def check_global_random_unused(context: GradingContext, run: Run) -> None:
    """Check that a call with a generator among its arguments did not use the global one."""
    if any(type(argument) is random.Random for argument in run.after):
        # Seeding it from `rng` is valid. `expect_reproducible` catches any other seed.
        is_reseeded = "Random.seed" in context.attempt.runner.program.step_counter.called_builtins
        if random.getstate() != _INITIAL_RANDOM_STATE and not is_reseeded:
            raise Fault("answer", "uses the global `random` module", RNG_NOTE)


class CallRecorder:
    """`kata.merge_sort(items)` calls the attempt's `merge_sort`. docs/drills.md lists the rest.

    A plain `assert` knows no run, so `last_run` holds the one to attach if the test fails.
    """

    def __init__(self, grading_context: GradingContext, last_run: Run | None = None) -> None:
        self.grading_context = grading_context
        self.last_run = last_run
        self.run_before_reimport: Run | None = None
        self._attempt = grading_context.attempt
        self._reimported_code: Any = None

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name in stubs.list_public_names(self._attempt.kata):
            return partial(self._call_member, name)
        raise AttributeError(f"{self._attempt.kata.name} has no public function or class {name!r}")

    def run(self, *calls: Call, steps: float | None = None, depth: int | None = None) -> Run:
        """Execute `calls` unchecked. `steps` and `depth` replace the default limits."""
        limits = self._attempt.limits
        limits = replace(limits, steps=steps or limits.steps, depth=depth or limits.depth)
        self.last_run = None
        self.last_run = self.grading_context.run_calls(*calls, limits=limits)
        return self.last_run

    def remark(self, kind: RemarkKind, message: str, line: int | None = None) -> None:
        self.grading_context.add_remark(kind, message, line)

    def reimport(self) -> None:
        """Make this test's later calls on a fresh import. A report shows `last_run` too."""
        self.run_before_reimport, self.last_run = self.last_run, None
        self._reimported_code = self._attempt.load(metered=True, keep_prints=True)

    def unmetered(self) -> Any:
        """A context manager for a fresh module at full speed, limited only by the timeout."""
        return self._load_module(metered=False)

    def metered(self) -> Any:
        """Like `unmetered`, but `get_step_count` counts its steps."""
        return self._load_module(metered=True)

    def get_step_count(self) -> int:
        return self._attempt.runner.program.step_counter.used_steps

    @contextmanager
    def unreported(self) -> Iterator[None]:
        """Keep the block's calls out of a later report. A failure inside the block shows them."""
        previous = self.last_run
        yield
        self.last_run = previous

    def require(self, test: Any) -> None:
        """Run `test`, a bound test method, unless this attempt has already passed it here."""
        passed = _PASSED_TESTS.setdefault(self._attempt, set())
        if (key := (type(test.__self__), test.__name__)) not in passed:
            with self.unreported():
                test()
            passed.add(key)

    def find_peak_allocation_line(self, action: space.Action) -> int | None:
        return space.find_peak_allocation_line(action, self._attempt.runner.program.filename)

    def find_recursion_line(self, error: RecursionError) -> int:
        return mode(self._attempt.runner.get_traceback_lines(error))

    @contextmanager
    def _load_module(self, *, metered: bool) -> Iterator[Any]:
        self.last_run = None
        module = self._attempt.load(metered=metered)
        with self._attempt.runner.guard(self._attempt.limits):
            yield module

    def _call_member(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        self.last_run = None
        executor = self._attempt.runner.create_executor(self._reimported_code or self._attempt.code)
        call = partial(self._call_and_check, executor)
        result = call(name, *args, **kwargs)
        is_function = name in stubs.list_required_members(self._attempt.kata)
        return result if is_function else InstanceProxy(executor, call)

    def _call_and_check(
        self, executor: CallExecutor, name: str, /, *args: Any, **kwargs: Any
    ) -> Any:
        context = self.grading_context
        self.last_run = None
        self.last_run = run = context.run_calls(Call(name, *args, **kwargs), executor=executor)
        if run.error:
            raise run.error
        check_arguments_unchanged(context, run, start=-1)
        check_global_random_unused(context, run)
        return run.result


class InstanceProxy:
    """Wraps an instance of the attempt's class, so that a report shows every call made on it."""

    def __init__(self, executor: CallExecutor, call: Callable[..., Any]) -> None:
        self._executor = executor
        self._call = call

    def __getattr__(self, name: str) -> Any:
        attribute = getattr(self._executor.results[0], name)
        return partial(self._call_method, name) if callable(attribute) else attribute

    def __len__(self) -> int:
        return self._call_method("__len__")  # type: ignore[no-any-return]

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Iterator[Any]:
        yield from self._call_method("__iter__")

    def __contains__(self, item: Any) -> bool:
        return bool(self._call_method("__contains__", item))

    def __getitem__(self, key: Any) -> Any:
        return self._call_method("__getitem__", key)

    def __setitem__(self, key: Any, value: Any) -> None:
        self._call_method("__setitem__", key, value)

    def __delitem__(self, key: Any) -> None:
        self._call_method("__delitem__", key)

    def _call_method(self, name: str, /, *args: Any, **kwargs: Any) -> Any:
        results = self._executor.results
        if len(results) < len(self._executor.calls):  # the test caught the last call's exception
            results.append(None)
        result = self._call(name, *args, **kwargs)
        return self if result is results[0] else result
