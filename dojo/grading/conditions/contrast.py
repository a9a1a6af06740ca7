"""Partition the search's inputs by an attempt's results, and contrast the two parts."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import takewhile
from random import Random

from dojo.checks.answers import is_valid_case
from dojo.checks.cases import Case, get_cases
from dojo.checks.context import GradingContext
from dojo.checks.corpus import get_corpus
from dojo.checks.search import Status, screen_chunk
from dojo.execution.attempt import Attempt
from dojo.execution.faults import StepLimitExceeded
from dojo.execution.resource_limits import restart_timeout
from dojo.execution.source import Source
from dojo.grading.conditions.neighbors import list_neighbors
from dojo.grading.conditions.properties import list_properties, measure_size
from dojo.grading.conditions.selection import Observation, select_condition
from dojo.grading.grader import ANSWER_STAGES, Grader
from dojo.grading.shrinking import Counterexample, try_case
from dojo.results import Cause, Contrast
from dojo.values.formatting import format_as_code

_MAX_FAILING_COUNT = 300
_MAX_PASSING_COUNT = 500
_PHASE_SECONDS = 1.5  # of CPU time; a slow attempt gets a smaller sample
_STEP_LIMIT = 50_000
_NEARLY_ALL_SHARE = 0.9
_MIN_SAMPLE_SIZE = 20
_NEARBY_INPUT_COUNT = 40


def find_contrast(grader: Grader, source: Source) -> Contrast:
    results = grader.run_tests(Attempt(grader.kata, source), ANSWER_STAGES)
    result = next((each for each in results.values() if each.failure), None)
    if not result or not result.failure or not result.case or not result.run:
        return Contrast()
    if result.failure.is_too_slow:
        return Contrast()
    case = result.case
    if case.script:  # omit the calls after the failing one
        case = Case(case.spec, get_cases(case.spec).convert_calls(result.run.calls))
    is_nonterminating = result.failure.cause is Cause.NONTERMINATION
    return build_contrast(Attempt(case.spec.kata, source), case, is_nonterminating)


def build_contrast(attempt: Attempt, case: Case, is_nonterminating: bool = False) -> Contrast:
    """If `case` passes on a fresh import, the input is not the cause, and the result is empty."""
    classifier = _Classifier(attempt, is_nonterminating)
    if classifier.classify_case(case) is not Status.SUSPECT:
        return Contrast()
    failing, passing = _partition_corpus(classifier, case)
    condition = _describe_prevalence(failing, passing) or select_condition(
        _build_observations(case, failing, passing)
    )
    return Contrast(condition, _find_passing_call(classifier, case, passing))


def _build_observations(
    case: Case, failing: Sequence[Case], passing: Sequence[Case]
) -> list[Observation]:
    """`case` comes first, and is not counted twice if the corpus has it too."""
    text = format_as_code(case.calls)
    size = measure_size(case)
    others = [c for c in failing if measure_size(c) != size or format_as_code(c.calls) != text]
    return [
        Observation(list_properties(each), measure_size(each), is_failing)
        for cases, is_failing in (([case, *others], True), (passing, False))
        for each in cases
    ]


class _Classifier:
    """Runs each case under the meter on a fresh import, as if the learner had pasted it."""

    def __init__(self, attempt: Attempt, is_nonterminating: bool) -> None:
        self.attempt = attempt
        self._is_nonterminating = is_nonterminating

    def classify_case(self, case: Case, screened: Status = Status.SLOW) -> Status | None:
        """SUSPECT is a confirmed failure here. Return None if `case` is invalid or undecided."""
        restart_timeout()
        attempt, context = self.attempt, GradingContext(self.attempt)
        if not is_valid_case(context, case):
            return None
        attempt.code = attempt.load(metered=True)
        limits = replace(attempt.limits, steps=_STEP_LIMIT, depth=1_000)
        outcome = try_case(context, case, limits)
        if not isinstance(outcome, Counterexample):
            return Status.PASSED if outcome else None
        # These limits are lower than a grading's, so exceeding one is no failure by itself.
        if isinstance(outcome.error, StepLimitExceeded):
            return Status.SUSPECT if self._is_nonterminating and screened is Status.SLOW else None
        if isinstance(outcome.error, RecursionError) and screened is Status.PASSED:
            return None
        return Status.SUSPECT


def _take_until_timeout[T](items: Sequence[T]) -> Iterator[T]:
    deadline = time.process_time() + _PHASE_SECONDS
    return takewhile(lambda _: time.process_time() < deadline, items)


def _partition_corpus(classifier: _Classifier, case: Case) -> tuple[list[Case], list[Case]]:
    """Return random samples of the failing and the passing inputs, each of them confirmed."""
    spec, rng = case.spec, Random(0)
    chunks = get_corpus(spec).chunks
    screened = []
    for chunk in _take_until_timeout(rng.sample(chunks, len(chunks))):
        restart_timeout()
        screened += screen_chunk(spec, classifier.attempt, chunk)
    if not chunks:  # a randomized function has no corpus, so each drawn case is run instead
        drawn = get_cases(spec).drawn
        screened = [(partial(getattr, each, "args"), Status.SUSPECT) for each in drawn]
    rng.shuffle(screened)
    failing: list[Case] = []
    passing: list[Case] = []
    for get_arguments, status in _take_until_timeout(screened):
        if status is Status.PASSED and len(passing) >= _MAX_PASSING_COUNT:
            continue
        if status is not Status.PASSED and len(failing) >= _MAX_FAILING_COUNT:
            if _describe_prevalence(failing, passing):
                break
            continue
        sample = Case(spec, get_arguments())
        if confirmed_status := classifier.classify_case(sample, status):
            (passing if confirmed_status is Status.PASSED else failing).append(sample)
    return failing, passing


def _describe_prevalence(failing: Sequence[Case], passing: Sequence[Case]) -> str | None:
    total = len(failing) + len(passing)
    if total < _MIN_SAMPLE_SIZE or len(failing) < _NEARLY_ALL_SHARE * total:
        return None
    return f"Fails on nearly every input: {len(failing):,} of {total:,} tried."


def _find_passing_call(
    classifier: _Classifier, case: Case, passing: Sequence[Case]
) -> list[str] | None:
    size = measure_size(case)
    nearby = sorted(passing, key=lambda each: abs(measure_size(each) - size))
    for neighbor in _take_until_timeout(list_neighbors(case, nearby[:_NEARBY_INPUT_COUNT])):
        if classifier.classify_case(neighbor) is Status.PASSED:
            return classifier.attempt.format_calls(neighbor.calls)
    return None
