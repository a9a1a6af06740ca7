"""Run a scenario on an attempt under one schedule, and record its history."""

import ast
from collections.abc import Callable, Iterator, Sequence
from copy import deepcopy
from dataclasses import dataclass, replace
from functools import cache, partial
from inspect import iscoroutine
from statistics import mode
from typing import Any

from dojo.checks.histories import History, Operation, describe_result, format_call
from dojo.checks.spec import DrillSpec
from dojo.execution.attempt import Attempt
from dojo.execution.faults import ATTEMPT_ERRORS, Fault
from dojo.execution.restrictions import find_disallowed_modules
from dojo.execution.runner import DEFAULT_RECURSION_LIMIT, Limits
from dojo.execution.self_tests import find_self_test_lines, isolate_self_tests
from dojo.meter.program import MODULE_NAME
from dojo.results import Cause
from dojo.scheduling import library
from dojo.scheduling.exploration import Execution, ScheduledProgram
from dojo.scheduling.scheduler import Step, StepKind, VirtualThread
from dojo.values.calls import Call

type Steps = Sequence[tuple[Any, ...]]  # each is a method's name and its arguments

MAIN_THREAD = "main"
_LIMITS = Limits(depth=DEFAULT_RECURSION_LIMIT)
_RUNAWAY_SAMPLE_SIZE = 500


@dataclass(frozen=True)
class Scenario:
    """Call the target with `args`. On the object, run `before`, then `threads`, then `after`.

    Each phase starts once the threads of the previous one have finished or are blocked.
    """

    args: Sequence[Any]
    threads: Sequence[Steps] = ()
    before: Steps = ()
    after: Steps = ()
    other: Steps | None = None  # run on a second object, or after an earlier call, unchecked
    comments: Sequence[str] = ()  # for the report
    effort: float = 1  # scales the search's budget; 0 runs one interleaving

    def list_reductions(self) -> Iterator[Scenario]:
        """Yield the scenarios that have one step fewer."""

        def drop_each(steps: Steps) -> list[Steps]:
            return [[*steps[:index], *steps[index + 1 :]] for index in reversed(range(len(steps)))]

        if self.other is not None:
            yield replace(self, other=None)
        yield from (replace(self, after=steps) for steps in drop_each(self.after))
        for index, thread in enumerate(self.threads):
            for steps in drop_each(thread):
                threads = [*self.threads[:index], steps, *self.threads[index + 1 :]]
                yield replace(self, threads=[*filter(None, threads)])
        yield from (replace(self, before=steps) for steps in drop_each(self.before))

    def format_lines(self, target: str) -> list[str]:
        def format_steps(steps: Steps, receiver: str = "it") -> list[str]:
            return [f"{receiver}.{format_call(Call(*step))}" for step in steps]

        lines = [f"# {comment}" for comment in self.comments]
        for name in ["it"] if self.other is None else ["other", "it"]:
            assignment = f"{name} = " if target[0].isupper() else ""
            lines.append(assignment + format_call(Call(target, *self.args)))
        lines += [*format_steps(self.other or (), "other"), *format_steps(self.before)]
        for number, steps in enumerate(self.threads, 1):
            lines.append(f"{'; '.join(format_steps(steps))}  # in thread {number}")
        return [*lines, *format_steps(self.after)]


@dataclass(frozen=True)
class ScenarioCheck:
    """What a drill requires of a scenario, in every interleaving."""

    spec: DrillSpec
    scenario: Scenario
    check_history: Callable[[History], None]
    allows_polling: bool


@dataclass(frozen=True)
class ScenarioResult:
    error: BaseException | None
    steps: list[Step]
    preemption_indexes: Sequence[int] = ()  # in `steps`
    prints: str = ""


@cache
def compile_attempt(attempt: Attempt) -> ScheduledProgram:
    """Omit the example calls at the top level, since each execution imports the file again."""
    kata, source = attempt.kata, attempt.source
    tree = ast.parse(source.text)
    self_test_lines = find_self_test_lines(kata, source.tree)
    tree.body = [node for node in tree.body if node.lineno not in self_test_lines]
    isolate_self_tests(tree, source.text, ())
    names = {
        "__name__": MODULE_NAME,
        "__lazy_modules__": find_disallowed_modules(kata, source.tree),
    }
    return ScheduledProgram(tree, str(source.path), names)


def run_guarded(attempt: Attempt, check: ScenarioCheck, execution: Execution) -> ScenarioResult:
    """Like `run_scenario`, with the recursion limit set and the prints captured."""
    with attempt.runner.guard(_LIMITS):
        result = run_scenario(attempt, check, execution)
    return replace(result, prints=attempt.runner.output.text) if result.error else result


def run_scenario(attempt: Attempt, check: ScenarioCheck, execution: Execution) -> ScenarioResult:
    with execution.activate():
        try:
            _ScenarioRunner(attempt, check, execution).run_phases()
        except ATTEMPT_ERRORS as error:
            steps = execution.scheduler.list_final_steps()
            return ScenarioResult(error, steps, execution.preemption_indexes)
        return ScenarioResult(None, execution.scheduler.steps)


class _ScenarioRunner:
    def __init__(self, attempt: Attempt, check: ScenarioCheck, execution: Execution) -> None:
        self._attempt = attempt
        self._check = check
        self._execution = execution
        self._scheduler = execution.scheduler
        self._history: History = []
        self._running: dict[Operation, VirtualThread] = {}
        self._thread_count = 0  # of the scenario's unfinished threads

    def run_phases(self) -> None:
        scenario = self._check.scenario
        self._start_thread(MAIN_THREAD, self._set_up)
        self._finish_phase()
        if scenario.threads:
            for number, steps in enumerate(scenario.threads, 1):
                self._start_thread(f"thread {number}", partial(self._run_steps, steps))
            self._finish_phase()
        if scenario.after:
            self._start_thread(MAIN_THREAD, partial(self._run_steps, scenario.after))
            self._finish_phase()

    def _start_thread(self, name: str, function: Callable[[], None]) -> None:
        def run_function() -> None:
            try:
                function()
            except ATTEMPT_ERRORS as error:
                self._scheduler.uncaught_errors.append(error)
            self._thread_count -= 1

        self._thread_count += 1
        self._scheduler.spawn(run_function, name)

    def _set_up(self) -> None:
        scenario, target = self._check.scenario, self._check.spec.target
        code = self._attempt.binding.bind(self._execution.load_module())
        call = Call(target, *scenario.args)
        other = None if scenario.other is None else self._run_operation(code, call, [])
        self._scheduler.steps.clear()
        self._run_operation(code, call, self._history)
        if target[0].isupper():
            self._scheduler.steps.clear()
        for step in scenario.other or ():
            self._run_operation(other, Call(*step), [])
        self._run_steps(scenario.before)

    def _run_steps(self, steps: Steps) -> None:
        for step in steps:
            call = Call(*step)
            self._run_operation(
                self._history[0].result, call, self._history, self._check.spec.raises
            )

    def _run_operation(
        self, receiver: Any, call: Call, history: History, raises: tuple[type[Exception], ...] = ()
    ) -> Any:
        """An exception of a type in `raises` is recorded as the result."""
        scheduler, thread = self._scheduler, self._scheduler.current
        if not all(type(argument) in (int, str) for argument in call.args):
            call = Call(call.name, *deepcopy(call.args))
        # The history keeps the containers as they were, and shares the callbacks.
        args = [each.copy() if type(each) in (list, dict) else each for each in call.args]
        operation = Operation(call, thread.get_name(), scheduler.record_event(format_call(call)))
        history.append(operation)
        self._running[operation] = thread
        try:
            operation.result = getattr(receiver, call.name)(*args)
            if iscoroutine(operation.result):
                operation.result = library.import_module("asyncio").run(operation.result)
        except raises as error:
            operation.result = error
        except BaseException as error:
            if isinstance(error, SystemExit) or type(error).__name__ == "CancelledError":
                fault = Fault("error", f"{operation} raises {type(error).__name__}")
                raise fault.with_traceback(error.__traceback__) from None
            raise
        is_constructor = call.name[0].isupper()
        operation.end = scheduler.record_event(
            describe_result(None if is_constructor else operation.result)
        )
        del self._running[operation]
        return operation.result

    def _finish_phase(self) -> None:
        if not self._check.allows_polling:
            self._run_until_idle(expire_timeouts=False)
            for operation, thread in self._running.items():
                if thread.is_sleeping:
                    headline = f"busy wait: {operation} polls, instead of blocking until notified"
                    raise Fault("time", headline, line=operation.blocked_line)
        if self._check.allows_polling or self._running:
            self._run_until_idle(expire_timeouts=True)

    def _run_until_idle(self, *, expire_timeouts: bool) -> None:
        scheduler = self._scheduler
        scheduler.run_until_idle(lambda: not self._thread_count, expire_timeouts=expire_timeouts)
        if scheduler.uncaught_errors:
            raise scheduler.uncaught_errors[0]
        if scheduler.is_runaway or not self._history:
            raise _build_runaway_fault(scheduler.steps)
        for operation, thread in self._running.items():
            operation.blocked_line = thread.line or None
            operation.is_blocked_on_lock = thread.resource is not None
        self._check.check_history(self._history)


def _build_runaway_fault(steps: list[Step]) -> Fault:
    lines = [step.line for step in steps[-_RUNAWAY_SAMPLE_SIZE:] if step.kind is not StepKind.EVENT]
    headline = "never finishes: an infinite loop, or a busy wait"
    fault = Fault("time", headline, line=mode(sorted(lines)) if lines else None)
    fault.failure.cause = Cause.NONTERMINATION
    return fault
