"""Run an attempt on cases, and compare its results with the expected ones."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from dojo.checks.assertions import build_wrong_answer_fault
from dojo.checks.cases import Case, get_cases
from dojo.checks.context import GradingContext, attach_run
from dojo.checks.recorder import (
    CallRecorder,
    check_arguments_unchanged,
    check_global_random_unused,
)
from dojo.checks.spec import DrillSpec
from dojo.execution.faults import ATTEMPT_ERRORS, Fault, StubCalled
from dojo.execution.runner import Limits
from dojo.values.calls import Calls, Run
from dojo.values.comparison import is_close, is_equal
from dojo.values.formatting import show

_SCALAR_TYPES = (int, bool, str, type(None))


def check_examples(spec: DrillSpec, context: GradingContext) -> None:
    _verify_cases(context, get_cases(spec).examples)


def check_edges(spec: DrillSpec, context: GradingContext) -> None:
    _verify_cases(context, get_cases(spec).edges)


def check_answers(spec: DrillSpec, context: GradingContext) -> None:
    cases = get_cases(spec)
    _verify_cases(context, [*cases.drawn, *cases.samples])


def verify_case(context: GradingContext, case: Case, limits: Limits | None = None) -> Run:
    """Run the attempt on `case`. Raises `CheckFailed` if the run is wrong."""
    if step_limit := case.spec.step_limit:
        limits = replace(limits or context.attempt.limits, steps=step_limit)
    with attach_run(None, case):
        run = _run_with_expected_errors(case.spec, context, case.calls, limits)
    check_run(context, case, run)
    return run


def check_run(context: GradingContext, case: Case, run: Run) -> None:
    """Raise `CheckFailed` unless `run` is a correct run of `case`."""
    spec = case.spec
    with attach_run(run, case):
        if case.script:
            _check_script(context, case, run)
        elif spec.raises and case.expected.error:
            _compare_results(spec, context, run.error or run.result, case.expected.error)
            return
        elif run.error:
            raise run.error
        elif spec.check:
            _call_checker(spec, context, run, spec.get_outcome(run), *case.args)
        else:
            _compare_results(spec, context, spec.get_outcome(run), case.expected_outcome)
        if spec.in_place and run.result is not None and not spec.returns_value(spec.target):
            context.add_remark("result", "It works in place and also returns a value. Return None.")
        if not spec.in_place and not spec.may_change:
            check_arguments_unchanged(context, run)
        check_global_random_unused(context, run)


def is_valid_case(context: GradingContext, case: Case) -> bool:
    """Whether the statement allows `case`, and the reference passes it."""
    spec = case.spec
    try:
        if not case.is_allowed:
            return False
        if not case.expected.error and spec.check and not case.script:
            spec.check(CallRecorder(context), spec.get_outcome(case.expected), *case.args)
    except Exception:
        return False
    return True


def _verify_cases(context: GradingContext, cases: Iterable[Case]) -> None:
    unwritten = None
    for case in cases:
        try:
            verify_case(context, case)
            context.input_count += 1
        except StubCalled as error:  # later cases may call only implemented functions
            unwritten = error
    if unwritten:
        raise unwritten


def _run_with_expected_errors(
    spec: DrillSpec, context: GradingContext, calls: Calls, limits: Limits | None = None
) -> Run:
    executor = context.attempt.runner.create_executor(context.attempt.code, spec.raises)
    return context.run_calls(*calls, limits=limits, executor=executor)


def _call_checker(spec: DrillSpec, context: GradingContext, run: Run, *args: Any) -> None:
    """A checker may call the attempt again. The report then shows that call."""
    assert spec.check is not None
    recorder = CallRecorder(context, run)
    try:
        spec.check(recorder, *args)
    except ATTEMPT_ERRORS:
        with attach_run(recorder.last_run):
            raise


def _check_script(context: GradingContext, case: Case, run: Run) -> None:
    spec, expected = case.spec, case.expected
    if expected.error:  # from the constructor
        _compare_results(spec, context, run.error or run.results[0], expected.error)
        return
    for index in range(1, len(run.results)):
        actual, correct = run.results[index], expected.results[index]
        if type(actual) is type(correct) and type(actual) in _SCALAR_TYPES and actual == correct:
            continue
        has_error = isinstance(actual, Exception) or isinstance(correct, Exception)
        is_compared = not spec.check and correct is not expected.results[0]
        if has_error or is_compared and spec.returns_value(run.calls[index].name):
            _check_step(spec, context, run, index, correct)
    if run.error:
        if len(expected.results) > (index := len(run.results)):
            _compare_results(spec, context, run.error, expected.results[index])
        raise run.error
    if spec.check and case.script:
        steps = [(call.name, *call.args) for call in run.calls[1:]]
        script = replace(case.script, steps=steps, before=())
        _call_checker(spec, context, run, list(run.results[1:]), script)


def _check_step(
    spec: DrillSpec, context: GradingContext, run: Run, index: int, expected: Any
) -> None:
    """Check the result of call `index`. The report shows the calls up to that one."""
    try:
        _compare_results(spec, context, run.results[index], expected)
    except Exception as error:
        prefix = run.truncate_after(index)
        if error is run.results[index] and len(prefix.calls) < len(run.calls):
            # The report shows the object's state at the error, which later calls have changed.
            replay = _run_with_expected_errors(spec, context, prefix.calls)
            if not replay.error and type(replay.result) is type(error):
                with attach_run(replay):
                    _compare_results(spec, context, replay.result, expected)
        with attach_run(prefix):
            raise


def _compare_results(spec: DrillSpec, context: GradingContext, actual: Any, expected: Any) -> None:
    if isinstance(expected, Exception):
        error_type = spec.get_error_class(expected)
        if isinstance(actual, error_type):
            return
        if isinstance(actual, Exception):
            actual.add_note(f"The statement asks for {error_type.__name__} here.")
            raise actual
        raises = f"raises {error_type.__name__}"
        raise Fault("answer", "wrong answer", expected=raises, got=show(actual))
    if isinstance(actual, Exception):
        raise actual
    if (
        spec.kata.policy.lenient_result_types
        and type(expected) is bool
        and bool(actual) is expected
    ):
        if type(actual) is not bool:
            message = f"It returns {show(actual, 30)} where {expected} is expected."
            context.add_remark("result", message)
        return
    if spec.kata.policy.lenient_result_types and type(expected) is int and type(actual) is float:
        context.add_remark("result", "It returns a float where an int is expected.")
    normalize = spec.canonical
    try:
        pair = (normalize(actual), normalize(expected)) if normalize else (actual, expected)
    except TypeError, AttributeError:  # the result has the wrong type
        raise build_wrong_answer_fault(actual, expected) from None
    if not (is_close(*pair, spec.tolerance) if spec.tolerance else is_equal(*pair)):
        raise build_wrong_answer_fault(
            actual, expected, "", spec.tolerance, pair if normalize else None
        )
