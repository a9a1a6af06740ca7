"""Run the attempt on one input shape at one size, with or without the meter."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from dojo.checks.answers import check_run
from dojo.checks.cases import Case, get_cases
from dojo.checks.context import GradingContext
from dojo.checks.spec import DrillSpec, Shape
from dojo.execution.faults import DrillError, StepLimitExceeded
from dojo.execution.runner import DEFAULT_STEP_LIMIT, CallExecutor, Limits
from dojo.meter import space
from dojo.meter.cost_model import DICT_VIEWS
from dojo.meter.space import Action
from dojo.meter.steps import StepProfile


@dataclass(frozen=True)
class Trial:
    """Each run is on a freshly imported module, so that no cache can hide work."""

    spec: DrillSpec
    context: GradingContext
    shape: Shape
    n: int

    @property
    def case(self) -> Case | None:
        """None for a shape that sets up its own action."""
        return get_cases(self.spec).get_shaped_case(self.shape, self.n)

    @property
    def is_allowed(self) -> bool:
        """Whether the shape works at this size, which the drill itself may not have tried."""
        try:
            return not self.case or self.case.is_allowed
        except ArithmeticError, LookupError, ValueError:
            return False

    @property
    def description(self) -> str:
        if not self.shape.__doc__:
            raise DrillError(f"the shape {self.shape!r} needs a docstring that describes its input")
        sentence = self.shape.__doc__.strip().partition("\n")[0].removesuffix(".")
        return sentence[0].lower() + sentence[1:]

    @property
    def call_count(self) -> int:
        """The number of calls that are measured."""
        case = self.case
        return len(case.script.steps) if case and case.script else 1

    def count_steps(
        self, limit: float, *, exact: bool = True, check: bool = False, seed: int = 0
    ) -> StepProfile:
        context = self.context
        limits = replace(context.attempt.limits, steps=limit, exact=exact, seed=seed)
        module = context.attempt.load(metered=True)
        if case := self.case:
            profile = self._run_case(module, case, limits, check)
        else:
            action, runner = self.prepare_action(module), context.attempt.runner
            with suppress(StepLimitExceeded), runner.guard(limits):
                action()
            profile = StepProfile.from_counter(runner.program.step_counter)
        return replace(profile, n=self.n)

    def run_unmetered(self) -> None:
        attempt = self.context.attempt
        if case := self.case:
            self._run_case(attempt.load(metered=False), case, attempt.limits, check=True)
        else:
            self.observe_action(lambda action: action())

    def observe_action[T](self, observer: Callable[[Action], T], limits: Limits | None = None) -> T:
        """Pass the unmetered action to `observer`."""
        attempt = self.context.attempt
        action = self.prepare_action(attempt.load(metered=False))
        with attempt.runner.guard(limits or attempt.limits):
            return observer(action)

    def measure_space(
        self, *, include_setup: bool, warm_up: bool, module: Any = None
    ) -> space.SpaceUsage:
        """With `include_setup`, a script's `before` calls are measured too."""
        for _ in range(2 if warm_up else 0):  # the first two runs in a process allocate caches
            self.measure_space(include_setup=include_setup, warm_up=False, module=module)
        attempt = self.context.attempt
        module, case = module or attempt.load(metered=False), self.case

        def prepare_run() -> Action:
            if not (include_setup and case):
                return self.prepare_action(module)
            executor = attempt.runner.create_executor(module, self.spec.raises)
            executor.prepare_calls(case.calls)
            return executor.execute_without_history

        with attempt.runner.guard(attempt.limits):
            return space.measure_space(
                lambda: partial(_run_and_copy_view, prepare_run()),
                attempt.runner.program.filename,
                attempt.source.text,
            )

    def prepare_action(self, module: Any) -> Action:
        attempt = self.context.attempt
        if not (case := self.case):
            with attempt.runner.guard(replace(attempt.limits, steps=10 * DEFAULT_STEP_LIMIT)):
                return self.shape(module, self.n)  # type: ignore[no-any-return]
        executor = self._create_executor(module, case)
        executor.prepare_calls(case.calls[len(executor.calls) :])
        return executor.execute_without_history

    def _create_executor(self, module: Any, case: Case) -> CallExecutor:
        """Return an executor that has already made a script's `before` calls."""
        context = self.context
        executor = context.attempt.runner.create_executor(module, self.spec.raises)
        if case.script and case.script.before:
            limits = replace(context.attempt.limits, steps=2 * DEFAULT_STEP_LIMIT)
            run = context.run_calls(
                *case.calls[: 1 + len(case.script.before)], limits=limits, executor=executor
            )
            if run.error:
                check_run(self.context, case, run)
        return executor

    def _run_case(self, module: Any, case: Case, limits: Limits, check: bool) -> StepProfile:
        executor = self._create_executor(module, case)
        run = self.context.run_calls(
            *case.calls[len(executor.calls) :], limits=limits, executor=executor
        )
        if not isinstance(run.error, StepLimitExceeded) and (check or run.error):
            check_run(self.context, case, run)
        assert run.step_profile is not None
        return run.step_profile


def _run_and_copy_view(action: Action) -> object:
    """A view of a dict would make the whole dict a part of the result."""
    results = action()
    if type(results) is list and results and type(results[0]) in DICT_VIEWS:
        results[0] = [*results[0]]
    return results
