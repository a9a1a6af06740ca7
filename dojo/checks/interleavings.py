"""Check a scenario in its interleavings, and find the shortest one that fails.

The scheduler is imported lazily, since every grading needs `InterleavingFailed`.
"""

from dataclasses import replace
from functools import partial

from dojo.checks.context import GradingContext
from dojo.execution.attempt import Attempt
from dojo.execution.faults import Fault
lazy from dojo.checks.scenarios import ScenarioCheck, ScenarioResult, compile_attempt, run_guarded
lazy from dojo.scheduling.exploration import Schedule, explore_schedules

_MAX_WORK = 40_000  # for one scenario
_SHRINKING_WORK = 8_000  # for each smaller scenario


class InterleavingFailed(Exception):
    """`check.scenario` fails under `schedule`."""

    def __init__(self, check: ScenarioCheck, schedule: Schedule, result: ScenarioResult) -> None:
        assert result.error is not None
        self.check, self.schedule, self.result, self.error = check, schedule, result, result.error


def check_interleavings(context: GradingContext, check: ScenarioCheck) -> None:
    """Raise `InterleavingFailed` for the first interleaving that fails."""
    attempt = context.attempt
    run, max_work = partial(run_guarded, attempt, check), _MAX_WORK * check.scenario.effort
    for execution, result in explore_schedules(compile_attempt(attempt), run, max_work):
        if result.error is not None:
            raise InterleavingFailed(check, execution.schedule, result)
        context.input_count += 1


def shrink_interleaving(attempt: Attempt, failed: InterleavingFailed) -> InterleavingFailed:
    """Minimize the calls, then the preemptions, then the steps."""
    while True:
        check = failed.check
        reductions = (replace(check, scenario=each) for each in check.scenario.list_reductions())
        failures = (_find_shortest(attempt, each, failed, _SHRINKING_WORK) for each in reductions)
        if not (smaller := next(filter(None, failures), None)):
            return _find_shortest(attempt, check, failed, _MAX_WORK) or failed
        failed = smaller


def _find_shortest(
    attempt: Attempt, check: ScenarioCheck, original: InterleavingFailed, max_work: int
) -> InterleavingFailed | None:
    """Consider only the failures of the same kind as `original`."""
    run = partial(run_guarded, attempt, check)
    best = None
    for execution, result in explore_schedules(compile_attempt(attempt), run, max_work):
        if _classify_error(result.error) == _classify_error(original.error):
            # Where a race was not yet a scheduling point, the steps may be out of order.
            is_inexact = execution.racy_sites != execution.schedule.racy_sites
            rank = is_inexact, len(execution.preemption_indexes), len(result.steps)
            if not best or rank < best[0]:
                best = rank, InterleavingFailed(check, execution.schedule, result)
    return best[1] if best else None


def _classify_error(error: BaseException | None) -> object:
    return error.failure.kind if isinstance(error, Fault) else type(error)
