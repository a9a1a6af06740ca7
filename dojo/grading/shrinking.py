"""Find the smallest case that fails in the same way as a given one."""

import traceback
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice, pairwise
from pathlib import Path
from typing import Any

from dojo.checks.answers import is_valid_case, verify_case
from dojo.checks.cases import Case, get_cases
from dojo.checks.context import CheckFailed, GradingContext
from dojo.execution.attempt import Attempt, get_given_classes
from dojo.execution.faults import DrillError, Fault, StepLimitExceeded, StubCalled
from dojo.execution.runner import DEFAULT_RECURSION_LIMIT, DEFAULT_STEP_LIMIT, Limits
from dojo.generators import strategies
from dojo.generators.reduction import generate_simpler_cases
from dojo.grading.relabeling import generate_relabeled_cases
from dojo.results import Failure
from dojo.values.calls import Run
from dojo.values.formatting import show

_PROVISIONAL_STEP_LIMIT = 30_000  # for an infinite loop; the result is confirmed at a higher limit
_MAX_CANDIDATES = 600
_SCRIPT_START_COUNT = 5
_LONG_SCRIPT_LENGTH = 16
_MAX_TOTAL_STEPS = 3_000_000  # steps and calls, over all candidates


@dataclass(frozen=True)
class Counterexample:
    case: Case
    error: BaseException
    run: Run
    attempt: Attempt

    @property
    def signature(self) -> object:
        """Equal for two crashes of one type on one line, or two results that one check rejects."""
        if isinstance(self.error, StepLimitExceeded | RecursionError):
            return type(self.error)
        if lines := self.attempt.runner.get_traceback_lines(self.error):
            return type(self.error), lines[-1]
        drill_frames = [
            (frame.f_code, line)
            for frame, line in traceback.walk_tb(self.error.__traceback__)
            if ("tests", "drills") in pairwise(Path(frame.f_code.co_filename).parts)
        ]
        failure = self.error.failure if isinstance(self.error, Fault) else Failure("answer", "")
        expects_error = self.case.spec.raises and isinstance(self._expected_result, Exception)
        check = drill_frames or failure.headline
        return type(self.error), check, expects_error, self.run.result is None

    @cached_property
    def text(self) -> str:
        return " ".join(show(call.args, 10**6) for call in self.run.calls)

    @property
    def _expected_result(self) -> Any:
        expected, index = self.case.expected, len(self.run.calls) - 1
        return expected.error or expected.results[min(index, len(expected.results) - 1)]


def shrink(original: Counterexample) -> Counterexample:
    """Return `original`, unless a simpler case fails in the same way on a fresh import."""
    shrinker = _Shrinker(original)
    best = shrinker.reduce_greedily(shrinker.shrink_drawn_inputs() or original)
    if len(best.text) > len(original.text) or best.text == original.text:
        best = original
    if (best := shrinker.make_node_values_distinct(best)) is original:
        return original
    context = GradingContext(Attempt(original.attempt.kata, original.attempt.source))
    confirmed = try_case(
        context, best.case, replace(original.attempt.limits, steps=DEFAULT_STEP_LIMIT / 2)
    )
    if isinstance(confirmed, Counterexample):
        return confirmed if confirmed.signature == original.signature else original
    if isinstance(original.error, StepLimitExceeded):
        headline = "too slow: it finishes on smaller inputs, but not on this one"
        failure = original.error.failure
        return replace(original, error=Fault("time", headline, *failure.notes, line=failure.line))
    return original


def try_case(
    context: GradingContext, case: Case, limits: Limits | None = None
) -> Counterexample | Run | None:
    """Return the counterexample, the run if it passes, or None if no call could be made."""
    try:
        return verify_case(context, case, limits)
    except CheckFailed as failed:
        return failed.run and Counterexample(case, failed.error, failed.run, context.attempt)
    except StubCalled, DrillError:
        return None


def _enumerate_reductions(
    best: Counterexample, has_constraints: bool, start: int
) -> Iterator[tuple[int, Any]]:
    """Yield (index, reduction) from `start` to the end, and then those before `start`."""
    for bounds in (start, None), (0, start):
        reductions = generate_simpler_cases(best.case.args, best.run.calls, has_constraints)
        yield from islice(enumerate(reductions), *bounds)


class _Shrinker:
    def __init__(self, original: Counterexample) -> None:
        self._spec = original.case.spec
        self._context = GradingContext(original.attempt)
        self._signature = original.signature
        self._total_steps = 0
        step_count = original.run.step_profile.steps if original.run.step_profile else 0
        self._limits = replace(
            original.attempt.limits, steps=max(DEFAULT_STEP_LIMIT / 10, 20 * step_count)
        )
        if isinstance(original.error, StepLimitExceeded):
            self._limits = replace(self._limits, steps=_PROVISIONAL_STEP_LIMIT)
        if isinstance(original.error, RecursionError):
            self._limits = replace(self._limits, depth=DEFAULT_RECURSION_LIMIT)

    def shrink_drawn_inputs(self) -> Counterexample | None:
        """Find and shrink a failure among the values of the drill's strategy."""
        spec = self._spec
        if spec.inputs is None:
            return None
        failing = filter(None, map(self._reproduce, get_cases(spec).drawn))
        if any(
            c.script and len(c.script.steps) > _LONG_SCRIPT_LENGTH for c in get_cases(spec).drawn
        ):
            # Hypothesis takes seconds on a long script, and deleting its steps does as well.
            shortest = sorted(failing, key=lambda each: len(each.run.calls))[:_SCRIPT_START_COUNT]
            reduced = map(self.reduce_greedily, shortest)
            return min(reduced, key=lambda each: len(each.text), default=None)
        if not any(failing):
            return None  # Hypothesis would draw the same values again
        self._total_steps = 0
        found: list[Counterexample] = []

        def reproduces_failure(value: Any) -> bool:
            case = get_cases(spec).create_small_case(value)
            if case.is_allowed and (counterexample := self._reproduce(case)):
                found.append(counterexample)
                return True
            return False

        with suppress(Exception):  # Hypothesis raises if the attempt is nondeterministic
            strategies.find_minimal_example(spec.inputs, spec.draw_count, reproduces_failure)
        return min(reversed(found), key=lambda each: len(each.text), default=None)

    def reduce_greedily(self, best: Counterexample) -> Counterexample:
        """Continue with cases outside the strategy. Only `allows` can tell which are valid."""
        has_constraints = self._spec.allows is not None
        if not has_constraints and not best.case.script:
            return best
        self._total_steps = 0
        candidates = _enumerate_reductions(best, has_constraints, 0)
        for _ in range(_MAX_CANDIDATES):
            index, value = next(candidates, (0, None))
            if not value or self._total_steps >= _MAX_TOTAL_STEPS:
                break
            case = Case(self._spec, value)
            if is_valid_case(self._context, case) and (smaller := self._reproduce(case)):
                call_count, best = len(best.run.calls), smaller
                # A script has many reductions, and those that just failed will mostly fail again.
                start = index if case.script and len(best.run.calls) == call_count else 0
                candidates = _enumerate_reductions(best, has_constraints, start)
        return best

    def make_node_values_distinct(self, best: Counterexample) -> Counterexample:
        """Equal nodes look alike in a report, so keep only the duplicates that matter."""
        if self._spec.allows is None:
            return best
        self._total_steps = 0
        for args in generate_relabeled_cases(best.case.args, get_given_classes(self._spec.kata)):
            case = Case(self._spec, args)
            if is_valid_case(self._context, case) and (relabeled := self._reproduce(case)):
                return self.make_node_values_distinct(relabeled)
        return best

    def _reproduce(self, case: Case) -> Counterexample | None:
        if self._total_steps > _MAX_TOTAL_STEPS:
            return None
        outcome = try_case(self._context, case, self._limits)
        run = outcome.run if isinstance(outcome, Counterexample) else outcome
        if run and run.step_profile:
            self._total_steps += run.step_profile.steps + len(run.calls)
        if isinstance(outcome, Counterexample) and outcome.signature == self._signature:
            return outcome
        return None
