"""Measure and check a learner's problem in a temporary root, and only then add it as a kata."""

import keyword
import re
import sys
import tempfile
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import rtoml

from dojo.authoring import rendering
from dojo.authoring.problem import Problem
from dojo.complexity import growth
from dojo.content import catalog
from dojo.content.catalog import Catalog, Kata
from dojo.errors import DojoError, UsageError
from dojo.execution.source import Source
from dojo.profiling.input_shapes import has_only_numeric_parameters
from dojo.results import Failure
from dojo.workers import pool
from dojo.workers.protocol import (
    DoctestJob,
    GradeJob,
    Job,
    JobAborted,
    ProfileFileJob,
    SampleCallJob,
)
from dojo.workspace.files import Workspace
from dojo.workspace.writing import write_atomically

TOPIC = "custom"
_GROWTHS = {each.name: each for each in growth.GROWTH_BY_FORMULA.values()}


class FailingReference(Exception):
    def __init__(self, failure: Failure) -> None:
        self.failure = failure


@dataclass(frozen=True)
class _Draft:
    problem: Problem
    name: str
    entry: dict[str, Any]  # in the manifest
    budget: str
    shapes: dict[str, str]
    example: tuple[str, ...] = ()

    def render_files(self) -> dict[str, str]:
        """Return the solution and the drill, by their paths in a content root."""
        budget, sizes = self.budget if self.shapes else "", _select_sizes(self.problem, self.budget)
        solution = rendering.render_solution(self.problem, self.name, budget, self.example)
        drill = rendering.render_drill(self.problem, self.name, self.shapes, sizes)
        return dict(zip(_list_paths(self.name), [solution, drill]))

    def render_entry(self) -> str:
        return rtoml.dumps({self.name: self.entry})


def check_name(workspace: Workspace, name: str) -> None:
    if not re.fullmatch("[a-z][a-z0-9_]{0,49}", name) or keyword.iskeyword(name):
        raise UsageError(f"{name!r} cannot be a kata's name. Use one such as two_sum_iii.")
    is_group = catalog.is_group(name) or name == TOPIC
    if catalog.get_kata(name) or is_group or name in sys.stdlib_module_names:
        raise UsageError(
            f"The name {name} is in use by a kata, a group or a module. Choose another."
        )
    root = workspace.root / catalog.OWN_KATAS_DIRECTORY
    paths = [workspace.katas_directory / f"{name}.py", *(root / p for p in _list_paths(name))]
    for path in filter(Path.exists, paths):
        raise UsageError(f"{path} exists, and would be replaced. Move it, or change the name.")


def create_kata(workspace: Workspace, problem: Problem, name: str, entry: dict[str, Any]) -> Kata:
    """Raises `FailingReference` or `DojoError`, and then leaves nothing behind."""
    if problem.target.class_name:
        entry = entry | {"usual_names": {name: problem.target.name}}
    draft = _Draft(problem, name, entry, "", {})
    with ExitStack() as cleanup:
        kata = _write_temporary_kata(draft, cleanup)
        if failure := _run_job(DoctestJob(Source.from_reference(kata))):
            raise FailingReference(failure)
        draft = replace(draft, budget=_measure_time(problem))
        _grade_reference(problem, kata, ("examples", "answers"))
        draft = replace(draft, example=_find_example(draft, kata))
        # A shape may break a precondition. Without any shape, there is no budget.
        for label, arguments in rendering.list_shapes(problem).items() if draft.budget else ():
            candidate = replace(draft, shapes=draft.shapes | {label: arguments})
            with suppress(FailingReference, RuntimeError):
                _grade_reference(problem, _write_temporary_kata(candidate, cleanup), ("budget",))
                draft = candidate
    return _add_to_workspace(workspace, draft)


def _list_paths(name: str) -> list[str]:
    return [f"solutions/{name}.py", f"tests/drills/test_{name}.py"]


def _write_temporary_kata(draft: _Draft, cleanup: ExitStack) -> Kata:
    root = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="kata-")))
    for path, text in (draft.render_files() | {"katas.toml": draft.render_entry()}).items():
        write_atomically(root / path, text.encode(), durable=False)
    return Catalog([root]).find_kata(draft.name)


def _run_job[Result](job: Job[Result]) -> Result:
    try:
        return pool.run_job(job)
    except JobAborted as aborted:
        raise FailingReference(replace(aborted.failure, frames=[])) from None


def _measure_time(problem: Problem) -> str:
    """Return the reference's class, or an empty string if it is unclear or cannot be a budget."""
    profiles, problems = _run_job(ProfileFileJob(problem.source, problem.target.member_name))
    if failure := next((each for each in problems if isinstance(each, Failure)), None):
        notes = [note for note in failure.notes if "--input" not in note]  # an option of `measure`
        raise FailingReference(replace(failure, notes=notes))
    time = profiles[0].time
    return time.name if time and time.name in _GROWTHS else ""


def _grade_reference(problem: Problem, kata: Kata, stages: tuple[str, ...]) -> None:
    for failure in _run_job(GradeJob(kata, Source.from_reference(kata), stages)).failures:
        line_numbers = {
            text.strip(): n for n, text in enumerate(problem.source.text.split("\n"), 1)
        }
        frames = [(line_numbers[text], text) for _, text in failure.frames if text in line_numbers]
        if problem.brute_force:
            failure.notes.append(
                f"The expected result is {problem.brute_force.name}'s. If the statement excludes "
                "this input, raise ValueError on it there."
            )
        raise FailingReference(replace(failure, frames=frames))


def _find_example(draft: _Draft, kata: Kata) -> tuple[str, ...]:
    """Return a doctest of the reference, unless the statement has one."""
    name = rendering.get_public_name(draft.problem, draft.name)
    if re.search(rf">>> .*(?<![.\w]){name}\(", draft.problem.statement):
        return ()
    result = _run_job(SampleCallJob(kata, Source.from_reference(kata)))
    if not result or draft.problem.target.is_in_place:
        return ()
    return (*(f">>> {line}" for line in result.call), result.results[-1])


def _select_sizes(problem: Problem, budget: str) -> tuple[int, int]:
    """Keep the reference under about 50,000 steps."""
    time = _GROWTHS.get(budget, growth.LINEAR)
    if has_only_numeric_parameters(problem.target) and time < growth.LINEAR:
        return 64, 2**24 if time == growth.SQRT_N else 2**48
    if rendering.has_square_input(problem.target) or time > growth.N2_LOG_N:
        return 4, 32
    return (
        (16, 128) if time > growth.N_LOG_N else (64, 1024) if time >= growth.LINEAR else (64, 8192)
    )


def _add_to_workspace(workspace: Workspace, draft: _Draft) -> Kata:
    """The manifest is written last, so an interrupted call defines no kata."""
    root = workspace.root / catalog.OWN_KATAS_DIRECTORY
    manifest, written = root / "katas.toml", []
    try:
        workspace.ensure_state_directory()
        entries = manifest.read_bytes() + b"\n" if manifest.exists() else b""
        for path, text in draft.render_files().items():
            write_atomically(root / path, text.encode())
            written.append(root / path)
        write_atomically(manifest, entries + draft.render_entry().encode())
    except OSError as error:
        for written_path in written:
            written_path.unlink(missing_ok=True)
        raise DojoError(f"A write failed, so {draft.name} was not added: {error}") from None
    kata = catalog.parse_entry(root, draft.name, draft.entry)
    workspace.reset_file(kata)
    return kata
