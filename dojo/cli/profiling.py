"""`kata measure` and `kata compare`."""

import re
from contextlib import nullcontext
from pathlib import Path

import click

from dojo.cli.common import (
    build_completer,
    file_option,
    get_current_level,
    json_option,
    print_json,
    read_location,
)
from dojo.errors import DojoError, UsageError
lazy from dojo.content import catalog
lazy from dojo.execution.source import read_attempt
lazy from dojo.results import Agreement, Failure, Verdict
lazy from dojo.views import profiling as view
lazy from dojo.views.terminal import print_lines, render_escaped, show_spinner
lazy from dojo.views.verdicts import render_verdict
lazy from dojo.workers import pool
lazy from dojo.workers.protocol import CompareJob, JobAborted, ProfileAttemptJob, ProfileFileJob
lazy from dojo.workspace.files import Workspace

_input_option = click.option(
    "--input",
    "expressions",
    multiple=True,
    metavar="EXPR",
    help="The arguments, as an expression in n: 'list(range(n)), -1'.",
)


@click.command()
@click.argument(
    "name", metavar="NAME|FILE[::FUNCTION]", shell_complete=build_completer("katas", "files")
)
@file_option
@_input_option
@json_option
def measure(name: str, file: Path | None, expressions: tuple[str, ...], as_json: bool) -> int:
    """Measure the complexity of a kata, or of any function.

    It plots the steps against n on the worst input, and shows each line's share of them. For a
    FILE, the inputs are built from the type annotations, or from --input.
    """
    is_path = re.search(r"\.py$|::|[/\\]", name)
    if not file and (is_path or Path(name).is_file() and name not in catalog.get_katas()):
        return _measure_file(name, expressions, as_json)
    if expressions:
        raise UsageError("--input needs a file, as in `kata measure FILE::FUNCTION --input …`.")
    return _measure_kata(name, file, as_json)


@click.command()
@click.argument("fast", metavar="FILE::FAST", shell_complete=build_completer("files"))
@click.argument("slow", metavar="FILE::SLOW", shell_complete=build_completer("files"))
@_input_option
@click.option("--any-order", is_flag=True, help="Ignore the order of the items in a result.")
def compare(fast: str, slow: str, expressions: tuple[str, ...], any_order: bool) -> int:
    """Find the smallest input on which two functions differ.

    They may be two classes too. SLOW is trusted: an input on which it raises is skipped.
    """
    source, function = read_location(fast)
    is_same_file = slow.isidentifier() and not Path(slow).is_file()
    oracle = (source, slow) if is_same_file else read_location(slow)
    if oracle == (source, function):
        raise UsageError("Name two different functions: kata compare FILE::FAST FILE::SLOW.")
    try:
        with show_spinner("comparing"):
            result = pool.run_job(CompareJob(source, function, oracle, expressions, any_order))
    except JobAborted as aborted:
        return _report_failure(aborted.failure, source.path)
    if isinstance(result, Agreement):
        view.print_agreement(result)
        return 0
    failure, failing_source = result
    return _report_failure(failure, failing_source.path)


def _measure_file(location: str, expressions: tuple[str, ...], as_json: bool) -> int:
    source, function = read_location(location)
    try:
        with nullcontext() if as_json else show_spinner("measuring"):
            profiles, problems = pool.run_job(ProfileFileJob(source, function, expressions))
    except JobAborted as aborted:
        profiles, problems = [], [aborted.failure]
    if as_json:
        measured = [
            {
                "function": profile.function,
                "time": profile.time and profile.time.json_name,
                "space": profile.space and profile.space.json_name,
                "input": profile.curve.shape,
            }
            for profile in profiles
        ]
        messages = [each.message if isinstance(each, Failure) else str(each) for each in problems]
        print_json({"measured": measured, "problems": messages})
        return int(not profiles)
    view.print_function_profiles(source, profiles)
    for problem in problems:
        if isinstance(problem, Failure):
            _report_failure(problem, source.path)
        else:
            print_lines("", render_escaped(str(problem)))
    return int(not profiles)


def _measure_kata(name: str, file: Path | None, as_json: bool) -> int:
    kata = catalog.find_kata(name)
    path = file or Workspace.require_enclosing().get_path(kata)
    attempt = read_attempt(kata, path)
    if isinstance(attempt, Verdict):
        if not attempt.failures:
            raise DojoError(f"There is nothing to measure: {kata.name} is not started.")
        return _report_failure(attempt.failures[0], path)
    try:
        with nullcontext() if as_json else show_spinner("measuring"):
            profile = pool.run_job(ProfileAttemptJob(get_current_level(kata, attempt), attempt))
    except JobAborted as aborted:
        return _report_failure(aborted.failure, path)
    if as_json:
        problems = [failure.message for failure in profile.failures]
        print_json({"measured": [vars(each) for each in profile.measured], "problems": problems})
    elif profile.budget_results:
        view.print_attempt_profile(kata.name, attempt, profile)
    elif profile.failures:
        _report_failure(profile.failures[0], path)
    else:
        raise DojoError(f"There is nothing to measure: {kata.name} has no time budget.")
    return int(not profile.budget_results)


def _report_failure(failure: Failure, path: Path) -> int:
    """Print `failure`, and return the exit status."""
    print_lines(render_verdict(Verdict.failing(path.name, failure), path))
    return 1
