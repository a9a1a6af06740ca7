"""Run one drill's tests on an attempt, in this process, and reach a verdict."""

import ast
from collections.abc import Callable, Iterator
from dataclasses import replace

import pytest

from dojo.checks.cases import get_cases
from dojo.checks.context import GradingContext
from dojo.checks.library_use import find_library_remarks
from dojo.checks.search import prepare_search, start_search
from dojo.checks.spec import DrillSpec
from dojo.content import stubs
from dojo.content.catalog import Kata
from dojo.execution.attempt import Attempt
from dojo.execution.restrictions import find_used_names
from dojo.execution.source import Source
from dojo.grading import plugin
from dojo.grading.collection import run_test
from dojo.grading.plugin import ItemResult, get_level_number, get_stage
from dojo.results import ALL_STAGES, STAGES, Cause, CheckStatus, Failure, Remark, Verdict

type Results = dict[pytest.Item, ItemResult]

ANSWER_STAGES = ("examples", "edges", "answers", "search")
_PARALLEL_STAGES = ("budget", "large", "search")  # a fork searches during these
_WORST_FIRST: tuple[CheckStatus, ...] = ("failed", "unchecked", "unwritten", "passed")


class Grader:
    def __init__(
        self, kata: Kata, items: list[pytest.Item], report_early: Callable[[Verdict], None]
    ) -> None:
        self.kata = kata
        self.items = [item for item in items if get_level_number(item) <= kata.level]
        self.levels_passed = 0  # so far, for a job that is aborted
        self._report_early = report_early

    def get_level(self, number: int) -> Grader:
        """Return a grader that stops after level `number`."""
        return Grader(self.kata.get_level(number), self.items, self._report_early)

    @property
    def specs(self) -> list[DrillSpec]:
        drills = dict.fromkeys(filter(None, map(plugin.get_drill_class, self.items)))
        return [drill.get_spec() for drill in drills]

    def precompute_cases(self) -> Iterator[bool]:
        """Do the work that needs no attempt, and yield after each small part."""
        for spec in self.specs:
            yield from (True for _ in get_cases(spec).precompute())
        for spec in self.specs:
            prepare_search(spec)
            yield True

    def grade(
        self, source: Source, stages: tuple[str, ...] = ALL_STAGES, *, shrink: bool = True
    ) -> Verdict:
        attempt = Attempt(self.kata, source)
        return self.build_verdict(attempt, self.run_tests(attempt, stages, shrink=shrink), stages)

    def run_tests(
        self, attempt: Attempt, stages: tuple[str, ...] = ALL_STAGES, *, shrink: bool = True
    ) -> Results:
        """Run the levels in order. Return the results up to the first that does not pass."""
        results: Results = {}
        for number in range(1, self.kata.level + 1):
            self.levels_passed, level_attempt = number - 1, attempt.get_level(number)
            results |= self._run_level(level_attempt, stages, shrink)
            if level_attempt.binding.unimplemented or not _has_passed(results):
                break
        return results

    def build_verdict(
        self, attempt: Attempt, results: Results, stages: tuple[str, ...] = ALL_STAGES
    ) -> Verdict:
        attempt = attempt.get_level(max(map(get_level_number, results), default=attempt.kata.level))
        failures = [result.failure for result in results.values() if result.failure]
        unimplemented = attempt.binding.unimplemented
        if unimplemented:
            del failures[1:]  # the others only determine each function's status
        elif len(failures) > 1 and failures[0].kind == failures[1].kind == "time":
            del failures[0]  # the budget's failure names the growth
        if unimplemented or not failures and any(r.called_stub for r in results.values()):
            failures.append(_build_stub_failure(attempt))
        contexts = [result.context for result in results.values()]
        measured = {each.function: each for c in reversed(contexts) for each in c.measured}
        remarks = [*(r for c in contexts for r in c.remarks), *_find_recursion_remarks(attempt)]
        remarks += () if failures else find_library_remarks(attempt)  # the least important last
        first_remark_by_kind = {remark.kind: remark for remark in reversed(remarks)}
        return Verdict(
            name=self.kata.name,
            verdict="failing" if failures else "solved",
            failures=failures,
            remarks=[] if failures else [*reversed(first_remark_by_kind.values())],
            measured=[*reversed(measured.values())],
            stages=self._get_stage_statuses(attempt.kata.level, results, stages),
            functions=_get_member_statuses(attempt, results) if unimplemented else {},
            input_count=sum(context.input_count for context in contexts),
            steps=sum(context.budget_step_count for context in contexts),
            levels_passed=attempt.kata.level - bool(failures),
            level_count=self.kata.level_count,
        )

    def _list_level_items(self, number: int) -> list[pytest.Item]:
        return [item for item in self.items if get_level_number(item) == number]

    def _run_level(self, attempt: Attempt, stages: tuple[str, ...], shrink: bool) -> Results:
        """Stop at the first failure, unless a later test adds information."""
        results: Results = {}
        for item in self._list_level_items(attempt.kata.level):
            if get_stage(item) not in stages or not _should_run(attempt, item, results):
                continue

            def on_failure(failure: Failure, item: pytest.Item = item) -> bool:
                partial_results = results | {item: ItemResult(GradingContext(attempt), failure)}
                verdict = self.build_verdict(attempt, partial_results, stages)
                self._report_early(replace(verdict, is_final=False))
                return shrink and not any(result.failure for result in results.values())

            self._start_search_early(attempt, item, stages, results)
            results[item] = run_test(item, attempt, on_failure)
        return results

    def _start_search_early(
        self, attempt: Attempt, item: pytest.Item, stages: tuple[str, ...], results: Results
    ) -> None:
        """Once the answers have passed, the search can run beside the remaining stages."""
        *earlier, is_parallel = (get_stage(each) in _PARALLEL_STAGES for each in (*results, item))
        if "search" in stages and is_parallel and not any(earlier) and _has_passed(results):
            for spec in self.specs:
                if spec.kata.level == attempt.kata.level:
                    start_search(spec, attempt)

    def _get_stage_statuses(
        self, level: int, results: Results, stages: tuple[str, ...]
    ) -> dict[str, CheckStatus]:
        statuses: dict[str, set[CheckStatus]] = {}
        for item in self._list_level_items(level):
            if (stage := get_stage(item)) in STAGES and stage in stages:
                status = results[item].status if item in results else "unchecked"
                statuses.setdefault(STAGES[stage], set()).add(status)
        return {title: min(each, key=_WORST_FIRST.index) for title, each in statuses.items()}


def _has_passed(results: Results) -> bool:
    return all(result.status == "passed" for result in results.values())


def _should_run(attempt: Attempt, item: pytest.Item, results: Results) -> bool:
    failures = {get_stage(each): r.failure for each, r in results.items() if r.failure}
    if not failures:
        return True
    kinds = {failure.kind for failure in failures.values()}
    if "space" in kinds or any(failure.by_the_clock for failure in failures.values()):
        return False
    if attempt.binding.unimplemented:  # report the status of each of the other functions
        return "time" not in kinds and get_stage(item) in ANSWER_STAGES[:-1]
    # A different algorithm may also exceed the budget, and a slow one does.
    is_too_slow = all(failure.is_too_slow for failure in failures.values())
    needs_budget = "budget" not in failures and (failures.keys() == {"method"} or is_too_slow)
    return needs_budget and get_stage(item) == "budget"


def _get_member_statuses(attempt: Attempt, results: Results) -> dict[str, CheckStatus]:
    statuses: dict[str, CheckStatus] = dict.fromkeys(attempt.binding.local_names, "unchecked")
    for result in results.values():
        statuses |= dict.fromkeys(result.context.called_members & statuses.keys(), "passed")
    statuses |= {r.run.members[-1]: "failed" for r in results.values() if r.failure and r.run}
    statuses |= dict.fromkeys(attempt.binding.unimplemented, "unwritten")
    new_members = stubs.list_new_members(attempt.kata)
    return {name: s for name, s in statuses.items() if name in new_members or s == "failed"}


def _build_stub_failure(attempt: Attempt) -> Failure:
    names = attempt.binding.unimplemented or attempt.binding.placeholders
    top_level_name = names[0].partition(".")[0]
    lines = [
        node.lineno
        for node in attempt.source.tree.body
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and node.name == top_level_name
    ]
    if len(lines) > 1 and attempt.binding.placeholders:
        headline = f"the stub of `{top_level_name}` replaces yours, on line {lines[-2]}"
        note = f"Python uses the later definition, on line {lines[-1]}: delete that one."
        return attempt.source.attach_line(Failure("error", headline, notes=[note]), lines[-1])
    stub = attempt.binding.functions.get(attempt.binding.local_names.get(names[0], names[0]))
    headline = f"not written yet: {', '.join(names)}"
    return Failure("error", headline, stub.lineno if stub else None, cause=Cause.UNIMPLEMENTED)


def _find_recursion_remarks(attempt: Attempt) -> list[Remark]:
    if "setrecursionlimit" not in attempt.source.text:
        return []
    message = "It raises the recursion limit. Be ready to write it with an explicit stack."
    return [
        Remark("recursion", message, getattr(node, "lineno", None))
        for name, node in find_used_names(attempt.kata, attempt.source.tree)
        if name == "sys.setrecursionlimit"
    ]
