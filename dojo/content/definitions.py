"""Inspect the definitions in a parsed Python file."""

import ast
from collections.abc import Iterator

Function = ast.FunctionDef | ast.AsyncFunctionDef


def iter_functions(tree: ast.Module) -> Iterator[tuple[str, Function]]:
    """Yield each top-level function and `Class.method`. A redefinition replaces the original."""
    found: dict[str, Function] = {}
    for node in tree.body:
        if isinstance(node, Function):
            found[node.name] = node
        elif isinstance(node, ast.ClassDef):
            found = {name: f for name, f in found.items() if name.partition(".")[0] != node.name}
            found |= {f"{node.name}.{m.name}": m for m in node.body if isinstance(m, Function)}
    yield from found.items()


def list_unimplemented(tree: ast.Module) -> list[str]:
    """Return the functions and methods whose whole body is `raise NotImplementedError`."""
    return [name for name, function in iter_functions(tree) if _is_placeholder(function)]


def is_unimplemented(tree: ast.Module) -> bool:
    """Whether the file is still a stub, regardless of formatting and comments."""
    placeholders = list_unimplemented(tree)
    return bool(placeholders) and all(_is_scaffolding(node, placeholders) for node in tree.body)


def is_main_guard(node: ast.AST) -> bool:
    guards = ("__name__ == '__main__'", "'__main__' == __name__")
    return isinstance(node, ast.If) and ast.unparse(node.test) in guards


def list_imported_statements(tree: ast.Module) -> list[ast.stmt]:
    """Return the top-level statements that an import executes: all but the main block."""
    return [node for node in tree.body if not is_main_guard(node)]


def is_import(node: ast.stmt) -> bool:
    return isinstance(node, ast.Import | ast.ImportFrom)


def is_literal(node: ast.stmt) -> bool:
    """Whether `node` is a docstring, `...` or another constant expression statement."""
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def list_statements(function: Function) -> list[ast.stmt]:
    return [node for node in function.body if not is_literal(node)]


def get_defined_name(node: ast.stmt) -> str | None:
    match node:
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return name
        case ast.TypeAlias(name=ast.Name(id=name)):
            return name
    return getattr(node, "name", None)


def collect_names(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def get_first_line(node: ast.stmt) -> int:
    """Return the line number where `node` starts, decorators included."""
    return min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])


def get_source_text(node: ast.stmt, lines: list[str]) -> str:
    return "\n".join(lines[get_first_line(node) - 1 : node.end_lineno])


def _is_scaffolding(node: ast.stmt, placeholders: list[str]) -> bool:
    if isinstance(node, Function):
        return _is_placeholder(node) or not list_statements(node) or node.name == "__post_init__"
    if isinstance(node, ast.ClassDef):
        return all(_is_scaffolding(member, placeholders) for member in node.body)
    if isinstance(node, ast.Assign | ast.AnnAssign | ast.TypeAlias):
        return get_defined_name(node) not in placeholders
    return is_import(node) or is_literal(node) or is_main_guard(node)


def _is_placeholder(function: Function) -> bool:
    match list_statements(function):
        case [ast.Raise(exc=ast.Name(id=name) | ast.Call(func=ast.Name(id=name)))]:
            return name == "NotImplementedError"
    return False
