"""Turn a kata's known faults into code to debug, in which nothing marks the faulty lines."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import combinations, pairwise

from dojo.content import definitions, stubs
from dojo.content.approaches import load_approaches
from dojo.content.attempts import load_known_faults, load_sample_attempts
from dojo.content.catalog import Kata
from dojo.content.definitions import Function, get_defined_name


@dataclass(frozen=True)
class FaultyCode:
    """Both texts are normalized, so they differ only by the faults."""

    text: str
    correct_text: str
    fault_names: tuple[str, ...]


def list_faulty_code(kata: Kata) -> list[FaultyCode]:
    """Return the faults that edit the reference, or if there are none, another right answer."""
    reference = kata.read_solution()
    faults = [fault for fault in load_known_faults(kata) if fault.kata == kata]
    bases = {reference}
    if all(fault.base_text != reference for fault in faults):
        # The text of an approach includes the reference, in which the learner could read the fix.
        approaches = tuple(approach.runnable_source for approach in load_approaches(kata))
        texts = (attempt.text for attempt in load_sample_attempts(kata) if attempt.is_correct)
        bases = {text for text in texts if not text.startswith(approaches)}
    return [
        FaultyCode(normalize_code(kata, f.text), normalize_code(kata, f.base_text), (f.name,))
        for f in faults
        if f.base_text in bases
    ]


def combine_faults(parts: Sequence[FaultyCode]) -> FaultyCode | None:
    """Apply every part's edits, unless two overlap or are adjacent."""
    correct_text = parts[0].correct_text
    if any(part.correct_text != correct_text for part in parts):
        return None
    lines = correct_text.splitlines(keepends=True)
    edits = sorted(edit for part in parts for edit in _list_edits(part))
    if any(end >= start for (_, end, _), (start, _, _) in pairwise(edits)):
        return None
    for start, end, new_lines in reversed(edits):
        lines[start:end] = new_lines
    try:
        ast.parse(text := "".join(lines))
    except SyntaxError:  # one part changed the indentation around another
        return None
    return FaultyCode(text, correct_text, tuple(n for part in parts for n in part.fault_names))


def has_shared_function(parts: Sequence[FaultyCode]) -> bool:
    """Whether two parts edit the same function, where one is likelier to mask the other."""
    scopes = [_find_scopes(part.correct_text, _list_edits(part)) for part in parts]
    return any(a & b for a, b in combinations(scopes, 2))


def normalize_code(kata: Kata, text: str) -> str:
    """Format `text` uniformly, with no comment, no unused definition, and only the statement's
    docstrings: any of those could contradict a faulty line."""
    tree, stub = ast.parse(text), stubs.parse_stub(kata)
    tree = _NumberPreserver(text).visit(tree)
    docstrings = {
        name: node.body[0] for name, node in _list_documentable(stub) if _has_docstring(node)
    }
    for name, node in _list_documentable(tree):
        body = node.body[1:] if _has_docstring(node) else node.body
        node.body = [*([docstrings[name]] if name in docstrings else []), *body] or [ast.Pass()]
    docstring, *body = tree.body
    result = ast.unparse(ast.Module([docstring], []))
    previous = docstring
    for statement in _remove_unused(body, stub):
        is_definition = any(isinstance(n, Function | ast.ClassDef) for n in (statement, previous))
        is_same_block = definitions.is_import(statement) == definitions.is_import(previous)
        separator = "\n" if is_same_block and previous is not docstring else "\n\n"
        result += ("\n\n\n" if is_definition else separator) + ast.unparse(statement)
        previous = statement
    return re.sub(r"(?m)^( *class .*:\n)\n", r"\1", result) + "\n"


class _NumberPreserver(ast.NodeTransformer):
    """Keeps a number's notation, such as 0xFF, which `ast.unparse` would write as 255."""

    def __init__(self, text: str) -> None:
        self._lines = text.encode().splitlines()

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if type(node.value) not in (int, float):
            return node
        notation = self._lines[node.lineno - 1][node.col_offset : node.end_col_offset].decode()
        return node if notation == repr(node.value) else ast.Name(notation)


def _list_documentable(
    node: ast.Module | Function | ast.ClassDef, name: str = ""
) -> list[tuple[str, ast.Module | Function | ast.ClassDef]]:
    """Return `node` and each definition in it, at any depth, by its dotted name."""
    found = [(name, node)]
    pending: list[ast.AST] = [*node.body]
    for child in pending:
        if isinstance(child, Function | ast.ClassDef):
            found += _list_documentable(child, f"{name}.{child.name}")
        else:
            pending += ast.iter_child_nodes(child)
    return found


def _has_docstring(node: ast.Module | Function | ast.ClassDef) -> bool:
    return ast.get_docstring(node) is not None


def _remove_unused(body: list[ast.stmt], stub: ast.Module) -> list[ast.stmt]:
    """Keep what the stub has, and what the kept statements refer to. A redefinition replaces
    the original, which would otherwise show the right code."""
    functions = {node.name: node for node in body if isinstance(node, Function)}
    body = [*dict.fromkeys(functions[n.name] if isinstance(n, Function) else n for n in body)]
    needed = {get_defined_name(node) for node in stub.body} | {None, "Solution"}
    needed |= {a.asname or a.name for n in ast.walk(stub) for a in getattr(n, "names", ())}
    kept: list[ast.stmt] = []
    while new := [node for node in body if node not in kept and get_defined_name(node) in needed]:
        kept += new
        needed.update(*map(definitions.collect_names, new))
    for node in kept:
        if isinstance(node, ast.Import | ast.ImportFrom):
            bound = ((alias, alias.asname or alias.name.partition(".")[0]) for alias in node.names)
            node.names = [alias for alias, name in bound if name in needed or name == "*"]
    return [node for node in body if node in kept and getattr(node, "names", True)]


def _list_edits(code: FaultyCode) -> list[tuple[int, int, list[str]]]:
    """Return each range of line indices in `correct_text` that differs, and its replacement."""
    old, new = (text.splitlines(keepends=True) for text in (code.correct_text, code.text))
    opcodes = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    return [(i1, i2, new[j1:j2]) for tag, i1, i2, j1, j2 in opcodes if tag != "equal"]


def _find_scopes(text: str, edits: list[tuple[int, int, list[str]]]) -> set[str]:
    """Return the functions that `edits` change. The empty name stands for all other code."""
    functions = list(definitions.iter_functions(ast.parse(text)))
    numbers = {n for start, end, _ in edits for n in range(start + 1, end + 1) or [start]}
    return {
        next((name for name, f in functions if f.lineno <= number <= (f.end_lineno or 0)), "")
        for number in numbers
    }
