"""The worker's side of `kata run`."""

from contextlib import suppress
from typing import Any

from dojo.checks.answers import is_valid_case, verify_case
from dojo.checks.cases import Case, get_cases
from dojo.checks.context import CheckFailed, GradingContext, attach_run
from dojo.checks.spec import DrillSpec
from dojo.execution.attempt import Attempt
from dojo.execution.faults import StubCalled
from dojo.execution.source import Source
from dojo.grading.call_parser import parse_calls
from dojo.grading.diagnosis import diagnose_error
from dojo.grading.grader import Grader
from dojo.grading.missing_result import explain_missing_result
from dojo.meter.sizes import is_array
from dojo.results import CallResult, Cause, Failure
from dojo.values.calls import Call, Calls, Run
from dojo.values.formatting import draw_tree, show

_RESULT_WIDTH = 2_000
_SAMPLE_WIDTH = 20


def run_custom_call(grader: Grader, source: Source, text: str, check: bool) -> CallResult:
    uses_torch = source.uses_torch(grader.kata)
    return _run_calls(grader, source, parse_calls(grader.kata, text, uses_torch=uses_torch), check)


def run_sample_call(grader: Grader, source: Source) -> CallResult | None:
    """Run a drawn input of moderate length and with a non-trivial result, as an example."""
    cases = get_cases(grader.specs[0]).drawn
    cases = [case for case in cases if case.expected.result] or cases
    case = min(cases, key=lambda each: abs(len(show(each.args)) - _SAMPLE_WIDTH), default=None)
    return _run_calls(grader, source, case.calls, check=False) if case else None


def _run_calls(grader: Grader, source: Source, calls: Calls, check: bool) -> CallResult:
    uses_torch = source.uses_torch(grader.kata)
    context = GradingContext(Attempt(grader.kata, source))
    specs = sorted(grader.specs, key=lambda spec: -spec.kata.level)
    cases = [case for spec in specs if (case := _convert_to_case(spec, calls))]
    case = next((case for case in cases if is_valid_case(context, case)), None)
    run, failure = Run(calls, (), None, ()), None
    try:
        with attach_run(None):
            run = verify_case(context, case) if case and check else context.run_calls(*calls)
        if run.error and not (case and check):
            failure = diagnose_error(context.attempt, run.error, run)
    except StubCalled:
        failure = Failure("error", "not written yet", cause=Cause.UNIMPLEMENTED)
    except CheckFailed as failed:
        run, failure = failed.run or run, diagnose_error(context.attempt, failed.error, failed.run)
        failure.notes += explain_missing_result(context.attempt, failure, run, case)
    in_place = bool(cases) and cases[0].spec.in_place
    results = [] if run.error else [run.after[0]] if in_place and run.results else [*run.results]
    drawings = [draw_tree(value) for value in (*results[-1:], *calls[-1].args)]
    override = _format_as_tensor if uses_torch else None
    return CallResult(
        call=context.attempt.format_calls(run.calls),
        results=[show(result, _RESULT_WIDTH, override) for result in results[len(results) > 1 :]],
        drawing=next(filter(None, drawings), []),
        prints=run.prints,
        is_allowed=bool(case) or not cases,
        is_checked=bool(case) and check,
        failure=failure,
    )


def _format_as_tensor(value: Any) -> str | None:
    if not is_array(value):
        return None
    return f"tensor({show(value.tolist(), _RESULT_WIDTH // 2)}, shape={value.shape})"


def _convert_to_case(spec: DrillSpec, calls: Calls) -> Case | None:
    """Return None if `spec` tests another function."""
    nested_calls = [argument for argument in calls[0].args if type(argument) is Call]
    with suppress(Exception):
        is_round_trip = len(nested_calls) == len(calls[0].args) == 1
        if is_round_trip and spec.build_call(*nested_calls[0].args).name == calls[0].name:
            return Case(spec, nested_calls[0].args)
    if calls[0].name != spec.target or nested_calls:
        return None
    target = getattr(spec.kata.import_solution(), spec.target)
    if not all(hasattr(target, call.name) for call in calls[1:]):  # a later level adds it
        return None
    return Case(spec, get_cases(spec).convert_calls(calls))
