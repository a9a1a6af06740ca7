"""`kata test`, `why` and `run`."""

from collections.abc import Iterator
from contextlib import nullcontext
from pathlib import Path
lazy from dataclasses import asdict, replace

import click

from dojo.cli.common import (
    file_option,
    get_current_level,
    json_option,
    name_argument,
    names_argument,
    print_json,
    try_journal,
)
from dojo.errors import LibraryMissing, UsageError
lazy from dojo.content import catalog
lazy from dojo.content.catalog import Kata
lazy from dojo.execution.source import (
    Source,
    is_started,
    read_attempt,
    read_gradable_attempt,
    require_libraries,
)
lazy from dojo.grading.debugger import debug_attempt
lazy from dojo.progress import hints, kata_progress
lazy from dojo.results import Verdict
lazy from dojo.views import grading as view
lazy from dojo.views.terminal import console, print_lines, show_spinner
lazy from dojo.views.verdicts import render_verdict
lazy from dojo.workers import cache, pool
lazy from dojo.workers.own_tests import report_own_tests
lazy from dojo.workers.protocol import CustomCallJob, JobAborted
lazy from dojo.workspace.files import Workspace


@click.command()
@names_argument
@file_option
@click.option("--solutions", is_flag=True, help="Grade the reference solutions.")
@click.option("--pdb", is_flag=True, help="Stop in the debugger, in the call that is reported.")
@json_option
def test(
    names: tuple[str, ...], file: Path | None, solutions: bool, pdb: bool, as_json: bool
) -> int:
    """Grade the named katas or topics, or all that are started."""
    katas = catalog.select_katas(names or catalog.get_katas())
    if (file or pdb) and (len(katas) != 1 or not names):
        raise UsageError(f"{'--file' if file else '--pdb'} needs the name of exactly one kata.")
    if (file and solutions) or (pdb and as_json):
        raise UsageError("--file cannot be combined with --solutions, nor --pdb with --json.")
    workspace = None if file or solutions else Workspace.require_enclosing()
    paths = {k: workspace.get_path(k) if workspace else file or k.solution_path for k in katas}
    if pdb:
        if workspace:
            workspace.save_snapshot(katas[0])
        return _debug_kata(katas[0], paths[katas[0]])

    attempts = {kata: read_attempt(kata, path) for kata, path in paths.items()}
    ungradable = [kata for kata in katas if _report_missing_library(kata, attempts[kata])]
    for kata in ungradable:
        if workspace:
            workspace.save_snapshot(kata)
        katas.remove(kata)
        del attempts[kata], paths[kata]
    known, pending = _partition_attempts(attempts, workspace)
    levels_before = {kata: workspace.get_levels_before(kata) for kata in katas if workspace}
    graded = _grade_in_order(katas, known, pending, workspace)
    stream = map(_add_own_tests, katas, attempts.values(), graded)
    named = {catalog.find_kata(name).name for name in names if not catalog.is_group(name)}
    if as_json:
        verdicts = list(stream)
        print_json({"katas": [verdict.to_json() for verdict in verdicts]})
    elif paths:
        pending_names = [kata.name for kata, _ in pending]
        verdicts = view.print_verdicts(stream, paths, named, pending_names, levels_before)
    if ungradable:
        return LibraryMissing.exit_status
    return int(
        any(v.verdict == "failing" or (v.verdict == "todo" and v.name in named) for v in verdicts)
    )


@click.command()
@name_argument
@file_option
@click.option("--edit", is_flag=True, help="Show the edit that fixes it, if one is found.")
@json_option
def why(name: str, file: Path | None, edit: bool, as_json: bool) -> None:
    """Step through the failing call, and look for its cause.

    In a timed attempt this counts as a hint. In a mock it is refused.
    """
    kata = catalog.find_kata(name)
    path = file or Workspace.require_enclosing().get_path(kata)
    if workspace := Workspace.find_enclosing():
        try_journal(workspace, hints.count_as_hint, kata)
        if not file:
            workspace.save_snapshot(kata)
    with nullcontext() if as_json else show_spinner("looking for the cause"):
        explanation = pool.explain(kata, path)
    if workspace and not file:
        workspace.record_levels_passed(kata, explanation.verdict.levels_passed)
    if as_json:
        repair = explanation.repair
        second = repair and repair.second
        details = {
            "line": repair and repair.line,
            "edit": {"old": repair.old, "new": repair.new} if repair and edit else None,
            **asdict(explanation.contrast),
            "second_line": second and second.line,
            "second_edit": {"old": second.old, "new": second.new} if second and edit else None,
            "dry_run": [asdict(step) for step in explanation.steps],
        }
        print_json({**explanation.verdict.to_json(), **details})
    else:
        console.print(view.render_explanation(explanation, path, with_edit=edit))


@click.command(context_settings={"ignore_unknown_options": True})  # CALL may start with `-1`
@name_argument
@click.argument("call")
@file_option
def run(name: str, call: str, file: Path | None) -> int:
    """Run your code on a custom input, and check the result.

    CALL is Python, in quotes: 'merge_sort([3, 1, 2])'. Linked lists, trees and arrays may be
    typed as plain lists. For a class, write 'it = MinStack(); it.push(1); it.top()'.
    LeetCode's input formats work too: 'nums = [2,7], target = 9'.
    """
    kata = catalog.find_kata(name)
    path = file or Workspace.require_enclosing().get_path(kata)
    attempt = read_attempt(kata, path)
    if isinstance(attempt, Verdict):
        print_lines(render_verdict(attempt, path))
        return 1
    level = get_current_level(kata, attempt)
    # In a mock the call is run, but the learner is not told whether its result is correct.
    is_in_mock = try_journal(Workspace.find_enclosing(), hints.is_in_mock, kata)
    try:
        with show_spinner("running"):
            result = pool.run_job(CustomCallJob(level, attempt, call, check=not is_in_mock))
    except JobAborted as aborted:
        print_lines(render_verdict(Verdict.failing(kata.name, aborted.failure), path))
        return 1
    print_lines(*view.render_call_result(result, path))
    return int(result.failure is not None)


def _report_missing_library(kata: Kata, attempt: Source | Verdict) -> bool:
    """Return whether a library is missing. The other katas are still graded."""
    try:
        if isinstance(attempt, Source):
            require_libraries(kata, attempt)
    except LibraryMissing as error:
        click.echo(error, err=True)
        return True
    return False


def _partition_attempts(
    attempts: dict[Kata, Source | Verdict], workspace: Workspace | None
) -> tuple[dict[str, Verdict], list[tuple[Kata, Source]]]:
    """Return the verdicts that are already known, and the attempts that must be graded."""
    known, pending = {}, []
    for kata, attempt in attempts.items():
        if workspace and is_started(attempt):
            workspace.save_snapshot(kata)
        if isinstance(attempt, Verdict):
            known[kata.name] = attempt
        elif workspace and (verdict := cache.load_verdict(workspace, kata, attempt, exact=True)):
            known[kata.name] = verdict
        else:
            pending.append((kata, attempt))
    return known, pending


def _grade_in_order(
    katas: list[Kata],
    known: dict[str, Verdict],
    pending: list[tuple[Kata, Source]],
    workspace: Workspace | None,
) -> Iterator[Verdict]:
    record_verdict = kata_progress.record_verdict  # imported now, while the forkserver starts
    completed = pool.grade_all(pending)
    for kata in katas:
        while kata.name not in known:
            attempt, verdict = next(completed)
            known[verdict.name] = verdict
            graded_kata = catalog.find_kata(verdict.name)
            if workspace and workspace.holds_debug_code(graded_kata):
                click.echo(view.format_debug_notice(graded_kata), err=True)
            elif workspace:
                cache.save_verdict(workspace, graded_kata, attempt, verdict)
                try_journal(workspace, record_verdict, verdict, create=True)
        if workspace:
            workspace.record_levels_passed(kata, known[kata.name].levels_passed)
        yield known[kata.name]


def _add_own_tests(kata: Kata, attempt: Source | Verdict, verdict: Verdict) -> Verdict:
    """The results are never cached, since a test may import other files."""
    if isinstance(attempt, Verdict):
        return verdict
    return replace(verdict, own_tests=report_own_tests(kata, attempt))


def _debug_kata(kata: Kata, path: Path) -> int:
    def print_intro(verdict: Verdict, call: list[str]) -> None:
        print_lines(render_verdict(verdict, path))
        if call:
            has_failing_call = any(failure.call for failure in verdict.failures)
            label = "the call above" if has_failing_call else "the first example"
            print_lines("", f"Stopping in {label}: {call[-1][:200]}")
            print_lines("n: next line · s: step in · p NAME: print · c: continue · q: quit")

    attempt = read_gradable_attempt(kata, path)
    if isinstance(attempt, Verdict):
        print_lines(render_verdict(attempt, path))
        return 1
    return int(debug_attempt(kata, attempt, print_intro).verdict != "solved")
