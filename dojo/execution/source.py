"""Read an attempt, and apply the checks that need no execution."""

import ast
import re
import unicodedata
import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.util import decode_source
from pathlib import Path
from typing import Any

from dojo.content import definitions
from dojo.content.catalog import Kata
from dojo.execution.restrictions import build_restriction_failure, find_violation, is_torch_answer
from dojo.results import Failure, Verdict
lazy from dojo.workspace.installation import require_torch

MAX_BYTES = 200_000
MAX_NESTING = 500  # levels of the syntax tree; each `elif`, and each term of a sum, is one

# Text that is not Python: (a pattern for the start of its line, its name, the remedy).
_FOREIGN_LINES = (
    (
        r"<{7}(?!<)|>{7}(?!>)",
        "a Git conflict marker",
        "Keep one version, and delete the other and the `<<<<<<<`, `=======` and `>>>>>>>` lines.",
    ),
    (r" *```", "a Markdown code fence", "Keep only the code between the fences."),
    (r">>> (def|class) ", "an interpreter prompt", "Delete each `>>>` and `...` prompt."),
)


@dataclass(frozen=True)
class Source:
    """An immutable snapshot of an attempt's file."""

    path: Path
    text: str

    @classmethod
    def from_reference(cls, kata: Kata) -> Source:
        return cls(kata.solution_path, kata.read_solution())

    @cached_property
    def tree(self) -> ast.Module:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(self.text, str(self.path))

    def uses_torch(self, kata: Kata) -> bool:
        """Whether it is an answer to `kata` that takes tensors for arrays."""
        return "torch" in self.text and is_torch_answer(kata, self.tree)

    def get_frame(self, line: int) -> tuple[int, str]:
        lines = self.text.split("\n")
        return line, lines[line - 1].strip() if 0 < line <= len(lines) else ""

    def attach_line(self, failure: Failure, line: int | None) -> Failure:
        if line:
            failure.line, failure.frames = line, [self.get_frame(line)]
        return failure


def read_attempt(kata: Kata, path: Path) -> Source | Verdict:
    """The attempt at `path`, or the verdict on a file that is unreadable or untouched."""
    remedy = f"`kata restore {kata.name}` or `kata reset {kata.name}` brings one back."
    if isinstance(source := read_file(path, if_missing=[remedy]), Failure):
        return Verdict.failing(kata.name, source)
    return Verdict(kata.name, "todo") if definitions.is_unimplemented(source.tree) else source


def read_gradable_attempt(kata: Kata, path: Path) -> Source | Verdict:
    """Like `read_attempt`, but also return the verdict on a violated restriction."""
    result = read_attempt(kata, path)
    if isinstance(result, Verdict):
        return result
    require_libraries(kata, result)
    return check_restrictions(kata, result) or result


def require_libraries(kata: Kata, source: Source) -> None:
    """Raise `LibraryMissing` if `source` cannot be graded in this environment."""
    if source.uses_torch(kata):
        require_torch(source.path.name)


def is_started(result: Source | Verdict) -> bool:
    """Whether `result`, from `read_attempt`, is anything but an unsolved stub."""
    return isinstance(result, Source) or result.verdict != "todo"


def read_file(path: Path, if_missing: Sequence[str] = ()) -> Source | Failure:
    """Return a syntactically valid source, or the failure to read one."""
    try:
        if path.stat().st_size > MAX_BYTES:
            return Failure("error", f"the file is larger than the limit of {MAX_BYTES // 1000} kB")
        data = path.read_bytes()
    except FileNotFoundError:
        return Failure("error", f"{path.name} is missing", notes=[*if_missing])
    except OSError as error:
        return Failure("error", f"{path.name} cannot be read: {error.strerror}")
    if b"\0" in data:  # as in UTF-16; each version of Python reports it differently
        headline = f"{path.name} is not UTF-8 text: it has null bytes"
        return Failure("error", headline, notes=["Save it as UTF-8."])
    try:
        source = Source(path, decode_source(data))
    except SyntaxError, UnicodeDecodeError, LookupError:
        return Failure("error", f"{path.name} is not UTF-8 text", notes=["Save it as UTF-8."])
    try:
        line = _find_too_deep_line(source.tree)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return build_syntax_failure(source, error)
    return source.attach_line(_build_nesting_failure(), line) if line else source


def check_restrictions(kata: Kata, source: Source) -> Verdict | None:
    """Return a failing verdict if `source` uses a restricted name."""
    if not (violation := find_violation(kata, source.tree)):
        return None
    name, line = violation
    failure = source.attach_line(build_restriction_failure(kata, name), line)
    return Verdict.failing(kata.name, failure)


def build_syntax_failure(source: Source, error: BaseException) -> Failure:
    if isinstance(error, RecursionError | MemoryError):
        return _build_nesting_failure()
    if failure := _find_foreign_line(source):
        return failure
    failure = Failure("error", f"syntax error: {getattr(error, 'msg', error)}")
    source.attach_line(failure, getattr(error, "lineno", None))
    if match := re.search(r"non-printable character U\+(\w+)", failure.headline):
        character = chr(int(match[1], 16))
        name = unicodedata.name(character, "control character").lower()
        lines = source.text.split("\n")
        failure.frames = [
            (n, lines[n - 1].replace(character, "␣").strip()) for n, _ in failure.frames
        ]
        failure.notes.append(
            f"␣ marks an invisible {name}, as pasted from a web page. Retype each of the "
            f"file's {source.text.count(character)} as an ordinary space, or delete it."
        )
    return failure


def _find_foreign_line(source: Source) -> Failure | None:
    # A docstring may contain any of them.
    code = re.sub(r"(?s)(\"{3}|'{3}).*?\1", lambda match: "\n" * match[0].count("\n"), source.text)
    for pattern, name, remedy in _FOREIGN_LINES:
        if match := re.search(f"(?m)^(?:{pattern})", code):
            failure = Failure("error", f"syntax error: the file contains {name}", notes=[remedy])
            return source.attach_line(failure, code.count("\n", 0, match.start()) + 1)
    return None


def _find_too_deep_line(tree: ast.Module) -> int | None:
    def is_short(node: Any, columns: int) -> bool:
        is_single_line = isinstance(node, ast.expr | ast.stmt) and node.lineno == node.end_lineno
        return is_single_line and node.end_col_offset - node.col_offset < columns

    # Each level of nesting takes at least one column, so short nodes can be skipped.
    level: list[ast.AST] = [tree]
    for depth_left in range(MAX_NESTING, 0, -1):
        children = (child for node in level for child in ast.iter_child_nodes(node))
        level = [child for child in children if not is_short(child, depth_left)]
        if not level:
            break
    return next((node.lineno for node in level if isinstance(node, ast.expr | ast.stmt)), None)


def _build_nesting_failure() -> Failure:
    note = "Split the longest `elif` chain or expression, or use a table."
    return Failure("error", f"the code nests deeper than the limit of {MAX_NESTING}", notes=[note])
