"""Track which versions of a kata's file were written while its attempt's clock ran."""

import ast
import hashlib
import json
import re
import warnings
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from enum import StrEnum

from dojo.content import definitions
from dojo.content.approaches import load_approaches
from dojo.content.catalog import Kata
from dojo.execution.source import MAX_BYTES
from dojo.workspace.files import Workspace
from dojo.workspace.writing import write_atomically

_STUB_FINGERPRINT = "stub"
_COMMENT_OR_TOKEN = re.compile(r'""".*?"""|#[^\n]*|(\w+|\S)', re.DOTALL)

# Known code counts as retyped if one save adds no more than this, and no faster than this.
_MAX_RETYPED_CHARACTERS = 200
_MAX_CHARACTERS_PER_SECOND = 5


class UntimedReason(StrEnum):
    """Why a pass sets no time. Checkpoints and journals store the values, so they are fixed."""

    NONE = ""
    EDITED_OFF_CLOCK = "edited off the clock"
    COPIED_FROM_ARCHIVE = "same code as an archived attempt"
    COPIED_FROM_REFERENCE = "same code as a reference solution"


@dataclass
class _Checkpoint:
    """The field names are the keys of a stored JSON file."""

    attempt_started: float  # identifies the attempt
    timed_fingerprints: list[str] = field(default_factory=lambda: [_STUB_FINGERPRINT])
    untimed_reason: UntimedReason = UntimedReason.NONE  # applies to every other fingerprint
    last_text: str = ""  # the latest timed version
    last_seconds: float = 0  # the clock when `last_text` was saved


class EditTracker:
    """Persists its state on each edit, so that it survives a kill."""

    def __init__(self, workspace: Workspace, kata: Kata, attempt_started: float) -> None:
        self._workspace = workspace
        self._kata = kata
        self._path = workspace.state_directory / "checkpoints" / f"{kata.name}.json"
        self._checkpoint = _Checkpoint(attempt_started)
        self._has_checkpoint = False
        with suppress(OSError, ValueError, TypeError):
            stored = _Checkpoint(**json.loads(self._path.read_bytes()))
            stored.untimed_reason = UntimedReason(stored.untimed_reason)
            if stored.attempt_started == attempt_started:
                self._checkpoint, self._has_checkpoint = stored, True

    def record_resume(self) -> None:
        """Compare the file with the versions that were saved before the clock stopped."""
        checkpoint, text = self._checkpoint, self._read_file()
        fingerprint = _compute_fingerprint(text)
        if fingerprint == _STUB_FINGERPRINT or not self._has_checkpoint:
            # With no checkpoint, this version is of unknown origin: only later ones are timed.
            checkpoint.last_text = text
        elif fingerprint not in checkpoint.timed_fingerprints:
            checkpoint.untimed_reason = UntimedReason.EDITED_OFF_CLOCK
        self._save_checkpoint()

    def record_edit(self, seconds: float, text: str | None = None) -> None:
        """Record `text` (by default the file's) as saved with the clock running, at `seconds`."""
        checkpoint = self._checkpoint
        text = self._read_file() if text is None else text
        fingerprint = _compute_fingerprint(text)
        is_unchanged = fingerprint == _compute_fingerprint(checkpoint.last_text)
        if fingerprint in checkpoint.timed_fingerprints:
            if checkpoint.untimed_reason is not UntimedReason.EDITED_OFF_CLOCK:
                checkpoint.untimed_reason = UntimedReason.NONE  # the copy was undone
        elif checkpoint.untimed_reason or is_unchanged:
            return
        elif reason := self._detect_copy(text, seconds):
            checkpoint.untimed_reason = reason
        else:
            checkpoint.timed_fingerprints.append(fingerprint)
        if not checkpoint.untimed_reason and not is_unchanged:
            checkpoint.last_text, checkpoint.last_seconds = text, seconds
        self._save_checkpoint()

    def get_untimed_reason(self, text: str) -> UntimedReason:
        if _compute_fingerprint(text) in self._checkpoint.timed_fingerprints:
            return UntimedReason.NONE
        return self._checkpoint.untimed_reason or UntimedReason.EDITED_OFF_CLOCK

    def _detect_copy(self, text: str, seconds: float) -> UntimedReason:
        elapsed = seconds - self._checkpoint.last_seconds
        limit = min(_MAX_RETYPED_CHARACTERS, elapsed * _MAX_CHARACTERS_PER_SECOND)
        if _count_added_characters(self._checkpoint.last_text, text) <= limit:
            return UntimedReason.NONE

        def introduces_code(original: str) -> bool:
            before = self._checkpoint.last_text
            return _contains_functions(text, original) and not _contains_functions(before, original)

        for entry in self._workspace.get_archive(self._kata).list_entries():
            with suppress(OSError):
                if introduces_code(entry.read_text()):
                    return UntimedReason.COPIED_FROM_ARCHIVE
        references = [k.read_solution() for k in self._kata.list_levels()]
        references += [approach.code for approach in load_approaches(self._kata)]
        for entry in self._workspace.get_debug_archive(self._kata).list_entries():
            with suppress(OSError):
                references.append(entry.read_text())
        is_copy = any(map(introduces_code, references))
        return UntimedReason.COPIED_FROM_REFERENCE if is_copy else UntimedReason.NONE

    def _read_file(self) -> str:
        with suppress(OSError), self._workspace.get_path(self._kata).open("rb") as file:
            return file.read(MAX_BYTES).decode("utf-8-sig", errors="replace")
        return self._checkpoint.last_text

    def _save_checkpoint(self) -> None:
        self._has_checkpoint = True
        with suppress(OSError):  # an outdated checkpoint can only make a pass untimed
            write_atomically(
                self._path, json.dumps(asdict(self._checkpoint)).encode(), durable=False
            )


def _compute_fingerprint(text: str) -> str:
    """Hash the normalized syntax tree of `text`, or its tokens if it has a syntax error."""
    tree = _parse_normalized(text)
    if tree and definitions.is_unimplemented(tree):
        return _STUB_FINGERPRINT
    content = _dump_tree(tree) if tree else " ".join(_tokenize_code(text))
    return hashlib.sha256(content.encode()).hexdigest()


def _contains_functions(text: str, original: str) -> bool:
    """Whether `text` has the body of every function and method of `original`."""
    bodies = _dump_function_bodies(original)
    return bool(bodies) and bodies <= _dump_function_bodies(text)


def _count_added_characters(before: str, after: str) -> int:
    """Count the characters of the tokens that are in `after` and not in `before`."""
    added = Counter(_tokenize_code(after)) - Counter(_tokenize_code(before))
    return sum(map(len, added.elements()))


def _tokenize_code(text: str) -> list[str]:
    return [token for token in _COMMENT_OR_TOKEN.findall(text) if token]


def _dump_function_bodies(text: str) -> set[str]:
    tree = _parse_normalized(text)
    functions = definitions.iter_functions(tree) if tree else ()
    return {_dump_tree(ast.Module(function.body, [])) for _, function in functions}


def _dump_tree(tree: ast.Module) -> str:
    try:
        return ast.dump(tree)
    except ValueError:  # an integer literal over the limit on decimal digits
        return repr([type(node) for node in ast.walk(tree)])


def _parse_normalized(text: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
        _Normalizer().visit(tree)
    except SyntaxError, ValueError, RecursionError, MemoryError:
        return None
    return tree


class _Normalizer(ast.NodeTransformer):
    """Removes docstrings and annotations in place."""

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_arg(self, node: ast.arg) -> ast.AST:
        return ast.arg(node.arg)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        return self.generic_visit(ast.Assign([node.target], node.value) if node.value else node)
