"""Check an attempt against the budgets of its statement, and record its complexity."""

from collections.abc import Iterator
from contextlib import contextmanager
from traceback import walk_tb

from dojo.checks import copying, derived_shapes, extended_sizes, space_budget, time_budget, trials
from dojo.checks.budgets import BudgetExceeded, create_benchmarks
from dojo.checks.context import GradingContext
from dojo.checks.spec import DrillSpec
from dojo.complexity.time_class import TimeClass
from dojo.execution.faults import DrillError, Fault
from dojo.results import Measured


def check_budgets(spec: DrillSpec, context: GradingContext) -> None:
    with _report_internal_errors():
        _measure_complexity(spec, context)


def check_large_inputs(spec: DrillSpec, context: GradingContext) -> None:
    for shape, n in spec.large.items():
        trials.Trial(spec, context, shape, n).run_unmetered()


def _measure_complexity(spec: DrillSpec, context: GradingContext) -> None:
    """The classes are recorded even for an attempt that is over its budget."""
    time: TimeClass | None = None
    space: TimeClass | None = None
    timed: list[time_budget.TimeResult] = []
    # Each level measures other methods of a class, so none gives the complexity of the class.
    is_reported = not spec.kata.levels or spec.target in context.attempt.binding.local_names
    try:
        for benchmark in create_benchmarks(spec, context, "time"):
            timed.append((benchmark, time_budget.check_time(benchmark, timed)))
            extended_sizes.check_extended_sizes(*timed[-1])
        worst_cases = [
            time_budget.check_worst_case(b) for b, _ in timed if b.shape is b.budget.on[0]
        ]
        for benchmark in derived_shapes.find_costlier_benchmarks(timed):
            if benchmark.budget.worst_case:
                worst_cases.append(time_budget.check_worst_case(benchmark))
            else:
                timed.append((benchmark, time_budget.check_time(benchmark, timed)))
        time = time_budget.classify_accepted(spec, context, timed) if timed else None
        if exceeded := [each for each in worst_cases if each]:
            time = next((each.growth for each in exceeded if each.growth), None)
        sized = [
            (b, space_budget.check_space(b)) for b in create_benchmarks(spec, context, "space")
        ]
        if is_reported or sized or spec.least_space:  # the last two can lead to a remark
            is_copying = any(copying.is_excessive(*each) for each in timed)
            space = space_budget.classify_accepted(
                spec, context, sized, timed, is_copying=is_copying
            )
    except BudgetExceeded as error:
        if error.failure.kind != "time":
            space = error.growth
            raise
        worst = time_budget.find_worse_failure(benchmark, error) or error
        if is_reported:
            time, space = worst.growth, space_budget.classify_slow_attempt(benchmark, worst)
        raise worst from None
    finally:
        if is_reported and (time or space):
            names = (str(each) if each else None for each in (time, space))
            context.measured.append(Measured(spec.target, *names))


@contextmanager
def _report_internal_errors() -> Iterator[None]:
    """The attempt runs only inside a `Trial`, so an exception from elsewhere is the grader's."""
    try:
        yield
    except Fault, DrillError, MemoryError:
        raise
    except Exception as error:
        if any(frame.f_globals is vars(trials) for frame, _ in walk_tb(error.__traceback__)):
            raise
        raise DrillError(f"cannot fit the measurements: {error!r}") from error
