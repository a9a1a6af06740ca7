"""Search for one edit, or else two, that make all the answers pass."""

import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import islice, product

import pytest

from dojo.checks.cases import Case, get_cases
from dojo.checks.context import GradingContext
from dojo.execution.attempt import Attempt
from dojo.execution.resource_limits import restart_timeout
from dojo.execution.restrictions import find_violation
from dojo.execution.source import Source
from dojo.grading.collection import run_test
from dojo.grading.edit_pairs import EditCombiner
from dojo.grading.edits import COMMON, Edit, generate_edits
from dojo.grading.grader import ANSWER_STAGES, Grader
from dojo.grading.plugin import ItemResult, get_stage
from dojo.grading.shrinking import try_case
from dojo.results import Repair
from dojo.values.calls import Calls, Run

_BASE_STEP_LIMIT = 20_000  # for a small case; many edits create an infinite loop
MAX_STEPS_PER_CALL = 1_500_000
_SAMPLE_SIZE = 30  # the cases on which a partial fix is scored
_SCREENING_CASE_COUNT = 3  # of those that fail; a partial fix must pass one, or the reported case
_MAX_FIRST_EDITS = 5
_MAX_FIRST_EDITS_PER_LINE = 2
_MAX_EQUAL_PAIRS = 100

type _Candidate = tuple[Edit, ...]


@dataclass(frozen=True)
class _Probe:
    """One input of a test, or the whole test if it has no `case`."""

    item: pytest.Item
    case: Case | None
    step_limit: int = _BASE_STEP_LIMIT

    @classmethod
    def from_result(cls, item: pytest.Item, result: ItemResult) -> _Probe:
        profile = result.run.step_profile if result.run else None
        step_count = profile.steps if profile and profile.finished else 0
        return cls(item, result.case, _BASE_STEP_LIMIT + 20 * step_count)


@dataclass(frozen=True)
class _PartialFix:
    edit: Edit
    gain: int  # the cases that it fixes, minus those that it breaks
    has_regression: bool
    remaining: _Probe


class RepairSearch:
    def __init__(
        self, grader: Grader, item: pytest.Item, result: ItemResult, deadline: float
    ) -> None:
        """`result` is the failure of `item`. `deadline` is in `time.process_time()`."""
        self._grader = grader
        self._attempt = result.context.attempt
        self._source = self._attempt.source
        self._failure = _Probe.from_result(item, result)
        self._deadline = deadline
        self._combiner = EditCombiner(self._source.text)
        self._partial_fixes: list[_PartialFix] = []
        self._passing: list[_Probe] = []
        self._failing: list[_Probe] = []

    def find_repair(self, calls: Calls) -> Repair | None:
        """`calls` are the failing ones."""
        self._classify_sample_cases()
        lines = _find_executed_lines(self._attempt, calls, self._failure.step_limit)
        for candidates, probe in self._generate_rounds(lines):
            if fixes := self._find_fixes(candidates, probe):
                return self._build_repair(fixes[0]) if len(fixes) == 1 else None
            if self._is_past_deadline():
                break
        return None

    def _generate_rounds(self, lines: set[int]) -> Iterator[tuple[Iterable[_Candidate], _Probe]]:
        """Yield candidates, with a probe that they must pass. `lines` are the failing call's."""
        edits = generate_edits(self._source, lines)
        yield zip(edits), self._failure
        # An edit elsewhere cannot fix the failing call, but it can be a partial fix.
        cases = [probe.case for probe in self._failing[:_SCREENING_CASE_COUNT] if probe.case]
        other_lines = {n for case in cases for n in _find_executed_lines(self._attempt, case.calls)}
        other_edits = generate_edits(self._source, other_lines - lines)
        yield zip(other_edits), self._failure
        pairs = self._combiner.pair_equal_changes(edits + other_edits)
        common_pairs = [pair for pair in pairs if pair[0].rank <= COMMON]
        partial_edits = {fix.edit for fix in self._partial_fixes}
        # If both bugs break every input, neither edit is a partial fix.
        common_pairs.sort(key=lambda pair: -len(partial_edits.intersection(pair)))
        yield common_pairs[:_MAX_EQUAL_PAIRS], self._failure
        first_edits = self._select_first_edits()
        for fix in first_edits:
            seconds = (edit for edit in self._list_second_edits(fix) if edit.rank <= COMMON)
            yield product([fix.edit], seconds), fix.remaining
        yield pairs[len(common_pairs) :][:_MAX_EQUAL_PAIRS], self._failure
        for fix in first_edits[:_MAX_FIRST_EDITS_PER_LINE]:
            seconds = (edit for edit in self._list_second_edits(fix) if edit.rank > COMMON)
            yield product([fix.edit], seconds), fix.remaining

    def _select_first_edits(self) -> list[_PartialFix]:
        selected: list[_PartialFix] = []
        self._partial_fixes.sort(key=lambda fix: (fix.has_regression, -fix.gain, fix.edit.rank))
        for fix in self._partial_fixes:
            if sum(s.edit.line == fix.edit.line for s in selected) < _MAX_FIRST_EDITS_PER_LINE:
                selected.append(fix)
        return selected[:_MAX_FIRST_EDITS]

    def _list_second_edits(self, fix: _PartialFix) -> list[Edit]:
        """Return edits of the original source, so that their line numbers are the learner's."""
        line_count = self._source.text.count("\n")
        lines = set(range(1, line_count + 2))
        if (case := fix.remaining.case) and fix.edit.text.count("\n") == line_count:
            edited = Attempt(self._grader.kata, Source(self._source.path, fix.edit.text))
            lines = _find_executed_lines(edited, case.calls, fix.remaining.step_limit)
        return generate_edits(self._source, lines)

    def _find_fixes(self, candidates: Iterable[_Candidate], failure: _Probe) -> list[_Candidate]:
        """Return the fixes of the best rank: one, or two on different lines."""
        fixes: list[_Candidate] = []
        for candidate in candidates:
            if self._is_past_deadline() or len(fixes) > 1:
                break
            if fixes and candidate[-1].rank > fixes[0][-1].rank:
                continue
            if fixes and {edit.line for edit in candidate} == {edit.line for edit in fixes[0]}:
                continue
            if self._is_fixed(candidate, failure):
                fixes.append(candidate)
        return fixes

    def _is_fixed(self, candidate: _Candidate, failure: _Probe) -> bool:
        """Try `failure` first, since it rules out nearly every candidate."""
        if not (attempt := self._create_attempt(candidate)):
            return False
        is_single = len(candidate) == 1
        screening = [failure, *(self._failing[:_SCREENING_CASE_COUNT] if is_single else ())]
        if not any(_is_passing(attempt, each) for each in screening):
            return False
        sample = (each for each in (failure, *self._failing) if not _is_passing(attempt, each))
        unfixed = list(sample if is_single else islice(sample, 1))
        gain = 1 + len(self._failing) - len(unfixed)
        regressions = (each for each in self._passing if not _is_passing(attempt, each))
        broken = list(islice(regressions, gain if is_single else 1))
        remaining = next(iter(unfixed + broken), None) or self._run_answer_stages(attempt, failure)
        if remaining and is_single and gain > len(broken):
            fix = _PartialFix(candidate[0], gain - len(broken), bool(broken), remaining)
            self._partial_fixes.append(fix)
        return not remaining and not find_violation(self._grader.kata, attempt.source.tree)

    def _run_answer_stages(self, attempt: Attempt, failure: _Probe) -> _Probe | None:
        """Return the first failure. If the deadline passes first, `failure` stands."""
        answer_items = (each for each in self._grader.items if get_stage(each) in ANSWER_STAGES)
        for item in dict.fromkeys([self._failure.item, *answer_items]):
            if self._is_past_deadline():
                return failure
            if (result := run_test(item, attempt)).failure:
                return _Probe.from_result(item, result)
        return None

    def _classify_sample_cases(self) -> None:
        if not self._failure.case:
            return
        cases = get_cases(self._failure.case.spec)
        population = [*cases.examples, *cases.edges, *cases.drawn]
        for case in population[:: 1 + len(population) // _SAMPLE_SIZE]:
            if self._is_past_deadline():
                break
            restart_timeout()
            sample = _Probe(self._failure.item, case)
            if _is_passing(self._attempt, sample):
                self._passing.append(sample)
            else:
                self._failing.append(sample)

    def _create_attempt(self, candidate: _Candidate) -> Attempt | None:
        restart_timeout(seconds=2)
        if not (text := self._combiner.apply_edits(candidate)):
            return None
        try:
            attempt = Attempt(self._grader.kata, Source(self._source.path, text))
        except SyntaxError:
            return None
        attempt.limits = replace(attempt.limits, steps=MAX_STEPS_PER_CALL, depth=5_000)
        return attempt

    def _build_repair(self, candidate: _Candidate) -> Repair:
        first, *others = sorted(candidate, key=lambda edit: edit.line)
        if others and others[0].line != first.line:
            return replace(self._build_repair((first,)), second=self._build_repair((others[0],)))
        text = self._combiner.apply_edits(candidate) or ""
        old, new = self._source.text.splitlines(), text.splitlines()
        opcodes = SequenceMatcher(None, old, new, False).get_opcodes()
        changes = [opcode for opcode in opcodes if opcode[0] != "equal"]
        removed, added = old[changes[0][1] : changes[-1][2]], new[changes[0][3] : changes[-1][4]]
        return Repair(*self._source.get_frame(first.line), removed, added)

    def _is_past_deadline(self) -> bool:
        return time.process_time() > self._deadline


def _is_passing(attempt: Attempt, failure: _Probe) -> bool:
    if not failure.case:
        return not run_test(failure.item, attempt).failure
    limits = replace(attempt.limits, steps=failure.step_limit, depth=500)
    return isinstance(try_case(GradingContext(attempt), failure.case, limits), Run)


def _find_executed_lines(
    attempt: Attempt, calls: Calls, step_limit: int = _BASE_STEP_LIMIT
) -> set[int]:
    restart_timeout()
    executor = attempt.runner.create_executor(attempt.load(metered=True), Exception)
    limits = replace(attempt.limits, steps=step_limit)
    profile = attempt.runner.run(executor, calls, limits).step_profile
    return set(profile.by_line) if profile else set()
