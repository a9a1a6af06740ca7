"""The alternative approaches to a kata, each assembled into a complete solution."""

import ast
from dataclasses import dataclass
from itertools import product

from dojo.content import definitions, stubs
from dojo.content.catalog import Kata
from dojo.content.definitions import Function, get_defined_name, is_import


@dataclass(frozen=True)
class Approach:
    name: str
    idea: str
    code: str  # its definition and helpers, for display
    runnable_source: str  # the reference, with the public name rebound to this approach


def load_approaches(kata: Kata) -> list[Approach]:
    """Return the approaches in file order, which is simplest first."""
    if not kata.approaches_path.exists():
        return []
    text = kata.approaches_path.read_text(encoding="utf-8")
    reference = kata.read_solution()
    lines = text.splitlines()
    body = [node for node in ast.parse(text).body if not _is_provided_by_reference(node)]
    approaches = []
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.name.startswith("_"):
            sources = {n: definitions.get_source_text(n, lines) for n in _find_closure(node, body)}
            code = "\n\n\n".join(source for n, source in sources.items() if not is_import(n))
            runnable = "\n".join([reference, *sources.values(), _render_rebinding(kata, node)])
            idea = " ".join((ast.get_docstring(node) or "").split())
            approaches.append(Approach(node.name, idea, code, runnable))
    return approaches


def _find_closure(approach: ast.stmt, body: list[ast.stmt]) -> list[ast.stmt]:
    """Return `approach`, its transitive dependencies in `body` and the imports, in file order."""
    closure = [approach, *filter(is_import, body)]
    for node in closure:  # breadth-first search: the list is also the queue
        names = definitions.collect_names(node)
        closure += [n for n in body if n not in closure and get_defined_name(n) in names]
    return sorted(closure, key=body.index)


def _render_rebinding(kata: Kata, approach: ast.FunctionDef | ast.ClassDef) -> str:
    """Return the assignments that bind the kata's public names to `approach`."""
    members = dict(definitions.iter_functions(stubs.parse_stub(kata)))
    if isinstance(approach, ast.FunctionDef):
        functions = [function for name, function in members.items() if "." not in name]
        target = max(functions, key=lambda function: _score_signature(function, approach))
        return f"{target.name} = {approach.name}\n"
    if methods := [name for name in stubs.list_required_members(kata) if "." in name]:
        own_methods = [node for node in approach.body if isinstance(node, Function)]
        scores = {name.partition(".")[0]: 0 for name in methods}
        for class_name, method in product(scores, own_methods):
            if member := members.get(f"{class_name}.{method.name}"):
                scores[class_name] += _score_signature(member, method)
        return f"{max(scores, key=scores.__getitem__)} = {approach.name}\n"
    defined = [get_defined_name(node) for node in approach.body]
    return "".join(f"{name} = {approach.name}().{name}\n" for name in members if name in defined)


def _score_signature(function: Function, approach: Function) -> int:
    """Return 0 if the parameter names differ, 1 if only the return types do, and otherwise 2."""
    if [p.arg for p in function.args.args] != [p.arg for p in approach.args.args]:
        return 0
    return_types = {ast.unparse(f.returns) if f.returns else "" for f in (function, approach)}
    return 2 if len(return_types) == 1 else 1


def _is_provided_by_reference(node: ast.stmt) -> bool:
    prefixes = ("solutions", "__future__")
    return isinstance(node, ast.ImportFrom) and str(node.module).startswith(prefixes)
