"""The worker's side of `kata measure` and `kata compare`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from dojo.checks import time_budget
from dojo.checks.budgets import ScalingBenchmark, create_benchmarks
from dojo.checks.context import GradingContext
from dojo.errors import UsageError
from dojo.execution.attempt import Attempt
from dojo.execution.faults import ATTEMPT_ERRORS
from dojo.execution.resource_limits import restart_timeout
from dojo.execution.source import Source
from dojo.grading import diagnosis
from dojo.grading.grader import Grader
from dojo.profiling import differential, profiler, signatures
from dojo.profiling.class_comparison import ClassComparison, list_methods
from dojo.profiling.subject import ProfiledFunction
from dojo.profiling.time_profile import InputFailure
from dojo.results import (
    Agreement,
    AttemptProfile,
    BudgetResult,
    Failure,
    FunctionProfile,
    StepCurve,
)
from dojo.values.calls import Run
from dojo.values.formatting import format_as_code, show

_PRECONDITION_HINT = "If it has a precondition, give an input that meets it with --input."


def measure_file(
    source: Source, function: str = "", expressions: Sequence[str] = ()
) -> tuple[list[FunctionProfile], list[Failure | str]]:
    """Return the profiles, and the problem of each function that could not be profiled."""
    targets = signatures.find_targets(source.tree, function, source.path.name)
    results = [
        _profile_target(source, each, expressions) for each in targets[: 1 if expressions else None]
    ]
    profiles = [each for each in results if isinstance(each, FunctionProfile)]
    if not profiles and isinstance(results[0], str):
        raise UsageError(results[0])
    return profiles, [each for each in results if not isinstance(each, FunctionProfile)]


def compare_functions(
    source: Source,
    function: str,
    other: tuple[Source, str],
    expressions: Sequence[str],
    any_order: bool,
) -> Agreement | tuple[Failure, Source]:
    """A failure comes with the file that its lines are in."""
    locations = (source, function), other
    methods = [list_methods(each, name) for each, name in locations]
    if any(methods) and not all(methods):
        raise UsageError("Give two functions, or two classes that have public methods.")
    subjects = [
        ProfiledFunction(
            each, (targets or signatures.find_targets(each.tree, name, each.path.name))[0]
        )
        for (each, name), targets in zip(locations, methods)
    ]
    for subject in subjects:
        if failure := _find_import_failure(subject):
            return failure, subject.runner.source
    fast, slow = subjects
    if all(methods):
        if expressions:
            raise UsageError(
                "--input is for functions: calls of a class come from its annotations."
            )
        return _compare_classes(fast, slow, any_order)
    if len(fast.target.parameters) != len(slow.target.parameters):
        names = f"{fast.target.name} and {slow.target.name}"
        raise UsageError(f"{names} take different numbers of arguments.")
    test = differential.DifferentialTest(
        fast, slow, any_order=any_order, on_progress=restart_timeout
    )
    difference = test.find_minimal_difference(expressions)
    if difference:
        failure = _build_run_failure(fast, difference.fast)
        failure.expected = show(slow.get_output(difference.slow))
        return failure, source
    if not test.agreed_count and (skipped := test.first_skipped):
        failure = _build_run_failure(slow, skipped.slow)
        failure.notes.append(f"{slow.target.name} fails on every input. {_PRECONDITION_HINT}")
        return failure, other[0]
    return Agreement(test.agreed_count, test.skipped_count)


def _compare_classes(
    fast: ProfiledFunction, slow: ProfiledFunction, any_order: bool
) -> Agreement | tuple[Failure, Source]:
    test = ClassComparison(fast, slow, any_order=any_order, on_progress=restart_timeout)
    if not (difference := test.find_minimal_difference()):
        if not test.agreed_count:
            raise UsageError(f"{slow.target.class_name} raises on every call that was tried.")
        return Agreement(test.agreed_count, test.skipped_count)
    run = difference.fast
    failure = Failure("answer", "the answers differ", got=show(run.result))
    if run.error:
        failure = diagnosis.build_failure(fast.runner, run.error, run)
    failure.call = format_as_code(run.calls)
    failure.expected = show(difference.slow.result) if len(run.calls) > 1 else None
    return failure, fast.runner.source


def profile_attempt(grader: Grader, source: Source) -> AttemptProfile:
    """Count the steps of `source` and of the reference on each shape of the kata."""
    verdict = grader.grade(source, ("budget",), shrink=False)
    sources = source, Source.from_reference(grader.kata)
    results = []
    for benchmark, reference in zip(*(_create_benchmarks(grader, each) for each in sources)):
        restart_timeout()
        with suppress(*ATTEMPT_ERRORS):  # the verdict says what is wrong
            results.append(_run_benchmark(benchmark, reference))
    return AttemptProfile(results, verdict.measured, verdict.failures)


def _profile_target(
    source: Source, target: signatures.Target, expressions: Sequence[str]
) -> FunctionProfile | Failure | str:
    subject = ProfiledFunction(source, target)
    try:
        return _find_import_failure(subject) or profiler.profile_function(
            subject, expressions, restart_timeout
        )
    except UsageError as error:
        return str(error)
    except InputFailure as first:
        failure = diagnosis.build_failure(subject.runner, first.error, None)
        failure.call = subject.format_call(first.shape.build_arguments(first.n))
        failure.notes.append(
            f"{target.name} fails on every input that was tried. {_PRECONDITION_HINT}"
        )
        return failure


def _find_import_failure(subject: ProfiledFunction) -> Failure | None:
    try:
        subject.load_module()
    except Exception as error:
        return diagnosis.build_failure(subject.runner, error, None)
    return None


def _build_run_failure(subject: ProfiledFunction, run: Run) -> Failure:
    if run.error:
        failure = diagnosis.build_failure(subject.runner, run.error, run)
    else:
        failure = Failure("answer", "the answers differ", got=show(subject.get_output(run)))
    failure.call = subject.format_call(run.calls[0].args)
    return failure


def _create_benchmarks(grader: Grader, source: Source) -> Iterator[ScalingBenchmark]:
    attempt = Attempt(grader.kata, source)
    for spec in grader.specs:
        yield from create_benchmarks(spec, GradingContext(attempt), "time")


def _run_benchmark(benchmark: ScalingBenchmark, reference: ScalingBenchmark) -> BudgetResult:
    profiles = time_budget.sample_steps(benchmark, check=False)
    is_within = time_budget.is_within_budget(benchmark, profiles)
    growth, shown = (None, []) if is_within else time_budget.classify_rejected(benchmark, profiles)
    shown = shown or profiles
    steps, shape = {each.n: each.steps for each in shown}, benchmark.create_trial(0).description
    sizes, get_bound = benchmark.budget.input_sizes, benchmark.get_total_bound
    scale = time_budget.get_step_limit(benchmark, profiles) / get_bound(sizes[-1])
    return BudgetResult(
        StepCurve(benchmark.spec.target, shape, steps, dict(shown[-1].by_line)),
        budget=benchmark.formula.text,
        allowed={n: scale * get_bound(n) for n in sizes},
        reference={each.n: each.steps for each in time_budget.sample_steps(reference, check=False)},
        is_within_budget=is_within,
        observed_growth=str(growth) if growth else None,
    )
