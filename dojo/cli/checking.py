"""`kata check-tests`."""

from contextlib import nullcontext, suppress
from pathlib import Path

import click

from dojo.cli.common import get_current_level, json_option, name_argument, print_json, try_journal
from dojo.errors import DojoError
lazy from dojo.content import catalog
lazy from dojo.content.attempts import SampleAttempt, load_known_faults
lazy from dojo.content.catalog import Kata
lazy from dojo.execution.own_tests import has_tests
lazy from dojo.execution.source import Source, read_file, require_libraries
lazy from dojo.progress import hints
lazy from dojo.results import Contrast, Failure, OwnTestOptions
lazy from dojo.views import own_tests as view
lazy from dojo.views.terminal import format_command, format_path, print_lines, show_spinner
lazy from dojo.views.verdicts import render_failure
lazy from dojo.workers import pool
lazy from dojo.workers.own_tests import measure_fault_coverage
lazy from dojo.workers.protocol import ContrastJob, GradeJob, JobAborted
lazy from dojo.workspace.files import Workspace


@click.command("check-tests")
@name_argument
@click.option(
    "--file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The file with the tests; the kata's own by default.",
)
@click.option("--hint", is_flag=True, help="Hint at a fault that the tests miss.")
@json_option
def check_tests(name: str, file: Path | None, hint: bool, as_json: bool) -> int:
    """Count the known faults that your own tests catch.

    The tests run on the reference, and then on each known wrong attempt. In a timed attempt
    --hint counts as a hint. In a mock the command is refused.
    """
    kata, workspace = get_current_level(catalog.find_kata(name)), Workspace.find_enclosing()
    path = file or Workspace.require_enclosing().get_path(kata)
    try_journal(workspace, hints.require_no_mock, kata)
    source = _read_tests(kata, path)
    require_libraries(kata, source)
    known_faults = load_known_faults(kata, uses_torch=source.uses_torch(kata))
    faults = {fault.name: fault for fault in known_faults}
    with nullcontext() if as_json else show_spinner("running your tests"):
        options = _get_import_options(kata, workspace if file else None)
        coverage = measure_fault_coverage(kata, source, [*faults.values()], options)
    if not coverage.reference.passed_count and not coverage.reference.failed:
        raise DojoError(f"No test in {format_path(path)} ran: each is skipped, or not collected.")
    hint_lines = []
    if hint and coverage.missed:
        try_journal(workspace, hints.count_as_hint, kata)
        missed = faults[coverage.missed[0]]
        hint_lines = view.render_fault_hint(missed.name, *_describe_fault(missed))
    if as_json:
        data: dict[str, object] = {
            "passes_reference": not coverage.reference.failed,
            "caught_count": coverage.caught_count,
            "fault_count": coverage.fault_count,
        }
        hint_text = "\n".join(line.plain for line in hint_lines) or None
        print_json(data | {"hint": hint_text} if hint else data)
    else:
        print_lines(*view.render_coverage(coverage, path), *hint_lines)
        if coverage.missed and not hint:
            arguments = [kata.name, *(["--file", file] if file else []), "--hint"]
            print_lines(f"A hint at one: {format_command('check-tests', *arguments)}")
    return int(bool(coverage.reference.failed))


def _read_tests(kata: Kata, path: Path) -> Source:
    if isinstance(source := read_file(path), Failure):
        raise DojoError("\n".join(line.plain for line in render_failure(source, path)))
    if not has_tests(kata, source):
        raise DojoError(
            f"{format_path(path)} has no tests. Add a function whose name starts with `test`, "
            "or give the file that has them with --file."
        )
    return source


def _get_import_options(kata: Kata, workspace: Workspace | None) -> OwnTestOptions:
    """Let a separate test file import the names and helpers of the learner's answer."""
    if workspace is None:
        return OwnTestOptions()
    answer = read_file(workspace.get_path(kata))
    return OwnTestOptions(
        answer_text=answer.text if isinstance(answer, Source) else None,
        package_path=(str(workspace.katas_directory),),
    )


def _describe_fault(fault: SampleAttempt) -> tuple[Contrast, list[str]]:
    """Return what the fault's failing inputs share, or else the smallest failing call."""
    source = Source(fault.kata.solution_path.with_name("fault.py"), fault.text)
    with suppress(JobAborted):
        if (contrast := pool.run_job(ContrastJob(fault.kata, source))).condition:
            return contrast, []
        for failure in pool.run_job(GradeJob(fault.kata, source)).failures:
            return Contrast(), failure.call
    return Contrast(), []
