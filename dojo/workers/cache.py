"""Each kata's latest verdict. An unreadable or unwritable entry is a cache miss."""

import hashlib
import json
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from dojo.content.catalog import Kata, get_content_root
from dojo.execution.source import Source
from dojo.results import Verdict
from dojo.workspace.files import Workspace
from dojo.workspace.writing import write_atomically


def load_verdict(
    workspace: Workspace, kata: Kata, source: Source, *, exact: bool, is_import: bool = False
) -> Verdict | None:
    """Return the cached verdict on `source`; with `exact`, only if regrading would repeat it."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        entry = json.loads(_get_entry_path(workspace, kata, source, is_import).read_bytes())
        if entry["text"] == _hash_text(source.text):
            verdict = Verdict.from_json(entry["verdict"])
            is_timed = any(failure.by_the_clock for failure in verdict.failures)
            if not exact or (entry["grader"] == _fingerprint_kata(kata) and not is_timed):
                return verdict
    return None


def save_verdict(
    workspace: Workspace, kata: Kata, source: Source, verdict: Verdict, *, is_import: bool = False
) -> None:
    if not is_import and workspace.holds_debug_code(kata):
        return  # `kata list` would show the kata as solved
    with suppress(OSError):
        key = {"text": _hash_text(source.text), "grader": _fingerprint_kata(kata)}
        data = json.dumps(key | {"verdict": verdict.to_json()}).encode()
        workspace.ensure_state_directory()
        write_atomically(_get_entry_path(workspace, kata, source, is_import), data, durable=False)


def _get_entry_path(workspace: Workspace, kata: Kata, source: Source, is_import: bool) -> Path:
    """A kata has one entry for its own file, and one for each imported text."""
    name = f"imported/{kata.name}-{_hash_text(source.text)[:16]}" if is_import else kata.name
    return workspace.state_directory / "verdicts" / f"{name}.json"


@cache
def _fingerprint_kata(kata: Kata) -> str:
    """Hash everything but the attempt that a verdict depends on. `repr` is the manifest entry."""
    roots = frozenset({kata.root, get_content_root()})  # a drill can import from both
    own_files = [level.solution_path for level in kata.list_levels()]
    own_files += [kata.approaches_path, kata.drill_path]
    return _hash_text(
        f"{kata!r} {_fingerprint_content(own_files, roots)} {_fingerprint_shared(roots)}"
    )


@cache
def _fingerprint_shared(roots: frozenset[Path]) -> str:
    package = Path(__file__).parents[1]
    trainer = _fingerprint_files([*package.glob("*.py"), *package.glob("*/*.py")])
    support_files = [path for root in roots for path in root.glob("tests/drills/support/*.py")]
    drill_support = _fingerprint_content(support_files, roots)
    # The name of a .dist-info directory includes the library's version.
    libraries = {info.name for entry in sys.path for info in Path(entry).glob("*.dist-info")}
    return _hash_text(f"{sys.version} {trainer} {drill_support} {sorted(libraries)}")


def _fingerprint_content(paths: list[Path], roots: frozenset[Path]) -> str:
    """Include the solutions that `paths` import: a drill may use another kata's as an oracle."""
    text = "\n".join(path.read_text("utf-8", "replace") for path in paths if path.exists())
    imported = re.findall(r"\bsolutions(?:\.| import )(\w+)", text)
    solutions = (root / "solutions" / f"{name}.py" for root in roots for name in imported)
    return _fingerprint_files({*paths, *solutions})


def _fingerprint_files(paths: Iterable[Path]) -> str:
    stats = ((path, path.stat()) for path in paths if path.exists())
    return str(sorted(f"{path} {stat.st_size} {stat.st_mtime_ns}" for path, stat in stats))


def _hash_text(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()
