"""Rewrite a syntax tree to call hooks before each statement and each access to shared memory.

Each hook returns its first argument, so `self.n += 1` becomes, in outline,
`access(self, "n", True).n += repeat_accesses(1)`. An operation on a built-in container is atomic.
"""

import ast
from collections.abc import Iterator
from types import CodeType
from typing import Any

from dojo.scheduling.races import CONTENTS, Site

LINE_HOOK = "__enter_line__"
ACCESS_HOOK = "__access__"
REPEAT_HOOK = "__repeat_accesses__"

_MUTATING_METHODS = frozenset(
    "add append appendleft clear difference_update discard extend extendleft insert "  # noqa: SIM905
    "intersection_update move_to_end pop popitem popleft remove reverse rotate setdefault sort "
    "subtract symmetric_difference_update update".split()
)
_MUTATING_FUNCTIONS = ("heap", "insort", "next")  # prefixes; these mutate their first argument
_UNVISITED_FIELDS = {"annotation", "returns", "type_params", "pattern"}
_DECLARATIONS = (
    *(ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom),
    *(ast.Global, ast.Nonlocal, ast.Try, ast.TryStar),
)


def instrument_tree(tree: ast.Module, filename: str) -> CodeType:
    """Change `tree` in place, and compile it."""
    shared_names = set(_iter_free_variables(compile(tree, filename, "exec", dont_inherit=True)))
    shared_names.update(*(node.names for node in ast.walk(tree) if isinstance(node, ast.Global)))
    _Instrumenter(shared_names).visit(tree)
    return compile(ast.fix_missing_locations(tree), filename, "exec", dont_inherit=True)


def _iter_free_variables(code: CodeType) -> Iterator[str]:
    yield from code.co_freevars
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _iter_free_variables(constant)


def _build_call(hook: str, location: ast.AST, *arguments: Any) -> ast.Call:
    nodes = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments]
    return ast.copy_location(ast.Call(ast.Name(hook), nodes), location)


class _Instrumenter(ast.NodeTransformer):
    def __init__(self, shared_names: set[str]) -> None:
        self._shared_names = shared_names
        self._last_site: Site = 0

    def visit(self, node: ast.AST) -> Any:
        if not isinstance(node, ast.stmt) or isinstance(node, _DECLARATIONS):
            return super().visit(node)
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            return node  # a docstring
        hook = ast.copy_location(ast.Expr(_build_call(LINE_HOOK, node, node.lineno)), node)
        return [hook, super().visit(node)]

    def generic_visit(self, node: ast.AST) -> Any:
        skipped = {name: getattr(node, name) for name in _UNVISITED_FIELDS & set(node._fields)}
        vars(node).update(dict.fromkeys(skipped))
        super().generic_visit(node)
        vars(node).update(skipped)
        return node

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return self._visit_operand(node)

    visit_Attribute = visit_Subscript = visit_Name  # type: ignore[assignment]

    def visit_Call(self, node: ast.Call) -> ast.expr:
        name = getattr(node.func, "attr", "") or getattr(node.func, "id", "")
        if isinstance(node.func, ast.Attribute):
            receiver = self._visit_reference(node.func.value)
            node.func.value = self._wrap_access(receiver, CONTENTS, name in _MUTATING_METHODS)
        elif not isinstance(node.func, ast.Name):
            node.func = self.visit(node.func)
        site = self._last_site
        has_effects = not all(map(self._is_local, [*node.args, *(k.value for k in node.keywords)]))
        node.args = [*map(self.visit, node.args)]
        node.keywords = [*map(self.visit, node.keywords)]
        last = node.keywords[-1] if node.keywords else node.args[-1] if node.args else None
        if has_effects and isinstance(node.func, ast.Attribute):
            if isinstance(last, ast.keyword | ast.Starred):
                last.value = _build_call(REPEAT_HOOK, node, last.value, site)
            else:
                node.args[-1] = _build_call(REPEAT_HOOK, node, last, site)
        if name.startswith(_MUTATING_FUNCTIONS) and node.args:
            if not isinstance(node.args[0], ast.Starred):
                node.args[0] = self._wrap_access(node.args[0], CONTENTS, True)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.generic_visit(node)
        node.value = self._wrap_stores(node.value, *node.targets)
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign | ast.NamedExpr) -> ast.AST:
        self.generic_visit(node)
        if node.value:
            node.value = self._wrap_stores(node.value, node.target)
        return node

    visit_NamedExpr = visit_AnnAssign

    def visit_AugAssign(self, node: ast.AugAssign) -> Any:
        if isinstance(node.target, ast.Name):
            if node.target.id not in self._shared_names:
                return self.generic_visit(node)
            node.value = self._wrap_stores(self.visit(node.value), node.target)
            read = ast.Expr(self._wrap_variable(node.target))
            return ast.copy_location(ast.If(ast.Constant(True), [read, node]), node)
        self._visit_reference(node.target)
        access: Any = node.target.value
        node.value = _build_call(REPEAT_HOOK, node, self.visit(node.value), access.args[-1].value)
        return node

    def visit_While(self, node: ast.While) -> ast.AST:
        self.generic_visit(node)
        node.test = ast.BoolOp(ast.And(), [_build_call(LINE_HOOK, node, node.lineno), node.test])
        return node

    def visit_For(self, node: ast.For | ast.AsyncFor) -> ast.AST:
        node.iter, hook = self._visit_iterable(node.iter, node.target)
        iterable, node.iter = node.iter, ast.Constant(None)
        self.generic_visit(node)
        node.iter = iterable
        node.body.insert(0, ast.copy_location(ast.Expr(hook), node))
        return node

    visit_AsyncFor = visit_For

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        node.iter, hook = self._visit_iterable(node.iter, node.target)
        node.ifs = [hook, *map(self.visit, node.ifs)]
        return node

    def _visit_iterable(self, node: ast.expr, target: ast.expr) -> tuple[ast.expr, ast.expr]:
        """Also return the hook for each iteration, which reads the container again."""
        first_site = self._last_site + 1
        iterable = self.visit(node)
        line_hook = _build_call(LINE_HOOK, node, node.lineno)
        hook = _build_call(REPEAT_HOOK, node, line_hook, *range(first_site, self._last_site + 1))
        return iterable, self._wrap_stores(hook, target)

    def _visit_operand(self, node: ast.Name | ast.Attribute | ast.Subscript) -> ast.expr:
        """If the value is a container, whatever uses it may read its items."""
        reference: ast.expr = self._visit_reference(node)
        if isinstance(node.ctx, ast.Load):
            return self._wrap_access(reference, CONTENTS, False)
        return reference

    def _visit_reference(self, node: ast.expr) -> Any:
        match node:
            case ast.Name(name, ast.Load()) if name in self._shared_names:
                pair = ast.Tuple([self._wrap_variable(node), node])
                return ast.copy_location(ast.Subscript(pair, ast.Constant(1)), node)
            case ast.Name():
                return node
            case ast.Attribute(owner, name, context):
                is_write = not isinstance(context, ast.Load)
                node.value = self._wrap_access(self._visit_reference(owner), name, is_write)
                return node
            case ast.Subscript(owner, index, context):
                is_write = not isinstance(context, ast.Load)
                node.value = self._wrap_access(self._visit_reference(owner), CONTENTS, is_write)
                if not self._is_local(index):
                    site, node.slice = self._last_site, self.visit(index)
                    if not isinstance(index, ast.Slice | ast.Tuple):
                        node.slice = _build_call(REPEAT_HOOK, index, node.slice, site)
                return node
        return self.visit(node)

    def _is_local(self, node: ast.expr) -> bool:
        is_local_name = isinstance(node, ast.Name) and node.id not in self._shared_names
        return is_local_name or isinstance(node, ast.Constant)

    def _wrap_access(self, owner: ast.expr, key: str, is_write: bool) -> ast.expr:
        self._last_site += 1
        return _build_call(ACCESS_HOOK, owner, owner, key, is_write, self._last_site)

    def _wrap_variable(self, variable: ast.Name) -> ast.expr:
        """A shared variable is treated as an attribute of None."""
        owner = ast.copy_location(ast.Constant(None), variable)
        return self._wrap_access(owner, variable.id, isinstance(variable.ctx, ast.Store))

    def _wrap_stores(self, value: ast.expr, *targets: ast.expr) -> ast.expr:
        """Return `value`, followed by the hooks of the shared variables that `targets` assign."""
        hooks = [
            self._wrap_variable(node)
            for target in targets
            for node in ast.walk(target)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)
            if node.id in self._shared_names
        ]
        if not hooks:
            return value
        return ast.copy_location(ast.Subscript(ast.Tuple([value, *hooks]), ast.Constant(0)), value)
