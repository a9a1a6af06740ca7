"""Match and grade a directory of old answers, and record the solved ones."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from dojo.content import definitions
from dojo.content.catalog import Kata
from dojo.content.matching import NoMatch, match_file
from dojo.content.pytorch import is_torch_installed
from dojo.errors import UsageError
from dojo.execution.source import MAX_BYTES, Source, read_file
from dojo.progress.journal import Journal
from dojo.results import Failure, Verdict
from dojo.workers import cache, pool
from dojo.workspace.files import Workspace

MAX_FILE_COUNT = 10_000
_IGNORED_DIRECTORIES = {"__pycache__", "node_modules", "site-packages"}
_CONTENT_DIRECTORIES = {"solutions", "tests"}  # of a content root: the references are no answers


@dataclass
class ImportedFile:
    path: Path
    source: Source | None = None
    kata: Kata | None = None
    reason: str = ""  # why there is no kata
    verdict: Verdict | None = None


def find_answers(workspace: Workspace, directory: Path) -> list[ImportedFile]:
    paths: list[Path] = []
    for parent, subdirectories, names in directory.walk():
        ignored = _IGNORED_DIRECTORIES | (_CONTENT_DIRECTORIES if "katas.toml" in names else set())
        subdirectories[:] = [n for n in subdirectories if n[0] != "." and n not in ignored]
        paths += [parent / name for name in names if name.endswith((".py", ".py3"))]
        if len(paths) > MAX_FILE_COUNT:
            raise UsageError(f"{directory} has more than {MAX_FILE_COUNT:,} Python files.")
    return [_read_answer(workspace, path) for path in sorted(paths)]


def grade_answers(
    workspace: Workspace, journal: Journal, files: list[ImportedFile]
) -> Iterator[ImportedFile]:
    """Set the verdict of each matched file, and yield it once it is recorded."""
    solved_names, pending = journal.get_solved_katas(), {}

    def record_file(kata: Kata, file: ImportedFile) -> ImportedFile:
        if file.verdict and file.verdict.verdict == "solved":
            workspace.archive_copy(kata, file.path)
            if kata.name not in solved_names:
                journal.add_event(kata.name, "solved")
                solved_names.add(kata.name)
        return file

    for file in files:
        if file.kata and file.source and not file.verdict:
            file.verdict = cache.load_verdict(
                workspace, file.kata, file.source, exact=True, is_import=True
            )
            if not file.verdict:
                pending[file.source] = file.kata, file
                continue
        if file.kata:
            yield record_file(file.kata, file)
    jobs = _interleave_katas([(kata, source) for source, (kata, _) in pending.items()])
    for source, verdict in pool.grade_all(jobs, tolerates_crashes=True):
        kata, file = pending[source]
        file.verdict = verdict
        cache.save_verdict(workspace, kata, source, verdict, is_import=True)
        yield record_file(kata, file)


def _read_answer(workspace: Workspace, path: Path) -> ImportedFile:
    if not path.is_file():  # reading a named pipe would block
        return ImportedFile(path, reason="it is not a regular file")
    file, result, text = ImportedFile(path), read_file(path), ""
    if isinstance(result, Source):
        file.source, text = result, result.text
    else:
        with suppress(OSError), path.open(encoding="utf-8", errors="replace") as stream:
            text = stream.read(MAX_BYTES)
    try:
        file.kata = match_file(path.absolute(), text, file.source.tree if file.source else None)
    except NoMatch as error:
        file.reason = result.headline if isinstance(result, Failure) else str(error)
        return file
    if path.resolve() == workspace.get_path(file.kata).resolve():
        if workspace.holds_debug_code(file.kata):
            return ImportedFile(path, reason="it holds code from `kata debug`")
    if isinstance(result, Failure):
        file.verdict = Verdict.failing(file.kata.name, result)
    elif definitions.is_unimplemented(result.tree):
        file.verdict = Verdict(file.kata.name, "todo")
    elif result.uses_torch(file.kata) and not is_torch_installed():
        return ImportedFile(path, reason="it needs PyTorch, which is not installed")
    return file


def _interleave_katas(jobs: list[tuple[Kata, Source]]) -> list[tuple[Kata, Source]]:
    """Take one file of each kata first, so that two workers never generate the same inputs."""
    counts, rounds = Counter[Kata](), {}
    for job in jobs:
        counts[job[0]] += 1
        rounds[job] = counts[job[0]]
    return sorted(jobs, key=rounds.__getitem__)
