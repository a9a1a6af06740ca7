"""The worker's side of `kata why`: the dry run of the failing call, and the faulty lines."""

import time
from dataclasses import replace

from dojo.execution.attempt import Attempt
from dojo.execution.resource_limits import restart_timeout
from dojo.execution.source import Source
from dojo.grading.failing_call import find_failing_calls
from dojo.grading.grader import ANSWER_STAGES, Grader
from dojo.grading.plugin import ItemResult
from dojo.grading.repair_search import MAX_STEPS_PER_CALL, RepairSearch
from dojo.grading.trace_values import DEFAULT_DIGITS
from dojo.grading.tracing import trace_calls
from dojo.results import ALL_STAGES, Explanation, Repair
lazy from dojo.grading.interleaving_report import diagnose_interleaving, trace_interleaving
lazy from dojo.values.array_comparison import count_digits_to_differ

_SEARCH_SECONDS = 6.5  # the test that is running at the deadline still has to finish


def trace_failure(grader: Grader, source: Source) -> Explanation:
    attempt = Attempt(grader.kata, source)
    results = grader.run_tests(attempt)
    steps = []
    for item, result in results.items():
        if failed := result.interleaving:
            restart_timeout()
            steps = trace_interleaving(result.context.attempt, failed)
            failure = diagnose_interleaving(result.context.attempt, failed, with_steps=False)
            results[item] = replace(result, failure=failure)
            break
        if result.failure and (calls := find_failing_calls(item, result)):
            restart_timeout()
            steps = trace_calls(result.context.attempt, calls, _count_significant_digits(result))
            break
    return Explanation(grader.build_verdict(attempt, results), steps)


def find_repair(grader: Grader, source: Source) -> Repair | None:
    """Return the likeliest one or two edits that fix the answers, unless other lines tie."""
    deadline = time.process_time() + _SEARCH_SECONDS
    attempt = Attempt(grader.kata, source)
    attempt.limits = replace(attempt.limits, steps=MAX_STEPS_PER_CALL)
    results = grader.run_tests(attempt, ANSWER_STAGES, shrink=False)  # their inputs are small
    if not any(result.failure for result in results.values()):
        other_stages = tuple(stage for stage in ALL_STAGES if stage not in ANSWER_STAGES)
        results = grader.run_tests(Attempt(grader.kata, source), other_stages)
    item, result = next(((i, r) for i, r in results.items() if r.failure), (None, None))
    if not item or not result or not (calls := find_failing_calls(item, result)):
        return None
    grader = grader.get_level(result.context.attempt.kata.level)
    return RepairSearch(grader, item, result, deadline).find_repair(calls)


def _count_significant_digits(result: ItemResult) -> int:
    """Return how many digits an array's elements need to show the error in the result."""
    case, run = result.case, result.run
    if not case or not run or not case.spec.kata.libraries or run.calls != case.calls:
        return DEFAULT_DIGITS
    return max(DEFAULT_DIGITS, count_digits_to_differ(run.result, case.expected.result))
