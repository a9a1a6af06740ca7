"""Grade in this process, and then replay the reported call under the debugger."""

import bdb
import pdb
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from types import FrameType
from typing import Any
lazy from unittest.mock import patch

import pytest
lazy import torch

from dojo.checks.cases import get_cases
from dojo.checks.interleavings import InterleavingFailed
from dojo.content.catalog import Kata
from dojo.execution.attempt import Attempt
from dojo.execution.source import Source, build_syntax_failure
from dojo.grading.collection import collect_drill
from dojo.grading.grader import Grader
from dojo.meter.program import override_recursion_limit
from dojo.results import Verdict
from dojo.values.calls import Calls
lazy from dojo.checks.scenarios import compile_attempt, run_scenario
lazy from dojo.scheduling.exploration import Execution

type ShowVerdict = Callable[[Verdict, list[str]], None]  # also gets the call to be replayed


def debug_attempt(kata: Kata, source: Source, show_verdict: ShowVerdict) -> Verdict:
    """Without a failing call, replay the statement's first example."""
    try:
        attempt = Attempt(kata, source)
    except SyntaxError as error:
        show_verdict(verdict := Verdict.failing(kata.name, build_syntax_failure(source, error)), [])
        return verdict
    outcomes: list[tuple[Verdict, Calls]] = []
    interleavings: list[tuple[Attempt, InterleavingFailed]] = []

    def grade_attempt(items: list[pytest.Item]) -> None:
        grader = Grader(kata, items, lambda _: None)
        results = grader.run_tests(attempt)
        interleavings.extend(
            (each.context.attempt, each.interleaving)
            for each in results.values()
            if each.interleaving
        )
        calls = [result.run.calls for result in results.values() if result.run]
        calls += [case.calls for spec in grader.specs for case in get_cases(spec).examples]
        outcomes.append((grader.build_verdict(attempt, results), calls[0] if calls else ()))

    with _ignore_breakpoints():
        collect_drill(kata, grade_attempt)
    if not outcomes:
        raise KeyboardInterrupt  # pytest has swallowed it
    [(verdict, calls)] = outcomes
    if interleavings:
        show_verdict(verdict, ["every thread, in the order of the interleaving"])
        with override_recursion_limit(attempt.limits.depth):
            _replay_interleaving(*interleavings[0])
        return verdict
    if not calls or any(not each.call and each.kind == "error" for each in verdict.failures):
        show_verdict(verdict, [])  # there is no call, or the module cannot be imported
        return verdict
    show_verdict(verdict, attempt.format_calls(calls))
    with (
        override_recursion_limit(attempt.limits.depth),
        _show_shapes() if attempt.uses_torch else nullcontext(),
    ):
        _replay_calls(attempt, calls)
    return verdict


@contextmanager
def _ignore_breakpoints() -> Iterator[None]:
    previous_hook, sys.breakpointhook = sys.breakpointhook, lambda *_, **__: None
    try:
        yield
    finally:
        sys.breakpointhook = previous_hook


def _show_shapes() -> AbstractContextManager[Any]:
    """Add the shape to what the debugger prints for a tensor."""
    format_tensor = torch.Tensor.__repr__

    def format_with_shape(tensor: Any) -> str:
        return f"{format_tensor(tensor)[:-1]}, shape={tuple(tensor.shape)})"

    return patch.object(torch.Tensor, "__repr__", format_with_shape)


def _replay_calls(attempt: Attempt, calls: Calls) -> None:
    module, filename = attempt.load(metered=False, keep_prints=True), str(attempt.source.path)
    executor = attempt.runner.create_executor(module, Exception)
    executor.prepare_calls(calls[:-1])
    with _ignore_breakpoints():
        executor.execute_pending()
    executor.prepare_calls(calls[-1:])
    try:
        _Debugger(filename).runcall(executor.execute_pending)
    except Exception as error:
        _start_post_mortem(error, filename)
    else:
        if executor.results and isinstance(result := executor.results[-1], Exception):
            _start_post_mortem(result, filename)


def _replay_interleaving(attempt: Attempt, failed: InterleavingFailed) -> None:
    program = compile_attempt(attempt)
    execution = Execution(program, failed.schedule)
    debugger = _InterleavingDebugger(program.filename, execution)
    result = debugger.runcall(run_scenario, attempt, failed.check, execution)
    if result and isinstance(result.error, Exception):
        _start_post_mortem(result.error, program.filename)


def _start_post_mortem(error: Exception, filename: str) -> None:
    trace = error.__traceback__
    while trace and trace.tb_frame.f_code.co_filename != filename:
        trace = trace.tb_next
    if trace and not isinstance(error, bdb.BdbQuit):  # `q`, at a breakpoint() of the learner's
        pdb.post_mortem(trace)


class _Debugger(pdb.Pdb):
    """Stops only in the learner's file."""

    def __init__(self, filename: str) -> None:
        super().__init__()
        self._filename = filename

    def stop_here(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename == self._filename and super().stop_here(frame)

    def user_call(self, frame: FrameType, argument_list: Any) -> None:
        """Continue to the function's first line."""


class _InterleavingDebugger(_Debugger):
    """The prompt names the running thread, and `next` follows a switch to another."""

    def __init__(self, filename: str, execution: Execution) -> None:
        super().__init__(filename)
        self._scheduler = execution.scheduler

    def stop_here(self, frame: FrameType) -> bool:
        is_imported = self._scheduler.event_count > 0
        return is_imported and not self._scheduler.is_closed and super().stop_here(frame)

    def preloop(self) -> None:
        self.prompt = f"(Pdb, {self._scheduler.current.get_name()}) "
        super().preloop()

    def set_next(self, frame: FrameType) -> None:
        self.set_step()
