"""Remarks on the library names that an answer uses, from its source alone."""

import ast
from collections.abc import Iterator
from importlib import import_module

from dojo.execution import leetcode
from dojo.execution.attempt import Attempt
from dojo.execution.restrictions import find_used_names
from dojo.results import Remark
from dojo.values.nodes import NODE_CLASSES


def find_library_remarks(attempt: Attempt) -> Iterator[Remark]:
    """Names that only an annotation or a self-test uses are ignored: the answer runs without."""
    kata, tree = attempt.kata, attempt.source.tree
    unbound = _find_unimported_names(tree) if kata.policy.leetcode_conventions else set()
    if not unbound and not kata.discouraged:
        return
    missing: dict[str, int] = {}
    for name, node in find_used_names(kata, tree):
        if isinstance(node, ast.Name) and node.id in unbound:
            missing.setdefault(node.id, node.lineno)
        if isinstance(node, ast.expr) and any(
            f"{name}.".startswith(f"{each}.") for each in kata.discouraged
        ):
            message = f"`{name}` does the main work here. Be ready to implement that yourself."
            yield Remark("library", message, node.lineno)
    if missing:
        names = ", ".join(f"`{name}`" for name in missing)
        message = f"It never imports {names}. Outside LeetCode, that raises NameError."
        yield Remark("import", message, min(missing.values()))


def _find_unimported_names(tree: ast.Module) -> set[str]:
    """LeetCode's implicit imports that `tree` mentions, and binds in no scope."""
    names = leetcode.get_implicit_globals(tree).keys() - {*NODE_CLASSES, "Interval"}
    for node in ast.walk(tree) if names else ():
        match node:
            case ast.ImportFrom(str(module), [ast.alias("*")]) if module in leetcode.MODULES:
                names -= vars(import_module(module)).keys()
            case ast.ImportFrom(_, [ast.alias("*")]):
                return set()
            case ast.alias(name, alias):
                names.discard(alias or name.partition(".")[0])
            case ast.Name(name, ast.Store()):
                names.discard(name)
            case ast.ExceptHandler() | ast.MatchAs() | ast.MatchStar() if node.name:
                names.discard(node.name)
    return names
