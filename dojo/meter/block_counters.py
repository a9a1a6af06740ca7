"""Insert a hit counter into each basic block, inline: a call would double the run time."""

import ast
from typing import Any

from dojo.meter.steps import CHECK_MASK, BlockLayout

LOAD, STORE = ast.Load(), ast.Store()
# Python reads these fields as text or as patterns, or may never evaluate them.
_SKIPPED_FIELDS = {"annotation", "returns", "pattern", "type_params", "ctx", "op", "ops"}
_Loop = ast.For | ast.AsyncFor | ast.While
_Function = ast.FunctionDef | ast.AsyncFunctionDef


class BlockCounter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.layout = BlockLayout()

    def generic_visit(self, node: ast.AST) -> Any:
        for name, value in ast.iter_fields(node):
            if name in _SKIPPED_FIELDS:
                continue
            if isinstance(value, ast.AST):
                setattr(node, name, self.visit(value))
            elif isinstance(value, list) and value and isinstance(value[0], ast.stmt):
                setattr(node, name, self.count_statements(value, node if name == "body" else None))
            elif isinstance(value, list):
                value[:] = [self.visit(v) if isinstance(v, ast.AST) else v for v in value]
        return node

    def _skip_node(self, node: ast.AST) -> ast.AST:
        return node

    visit_Constant = visit_Name = visit_TypeAlias = _skip_node

    def count_statements(self, body: list[ast.stmt], owner: ast.AST | None) -> list[ast.stmt]:
        """Insert a counter before each basic block of `body`."""
        loop = owner if isinstance(owner, _Loop) else None
        repeats = isinstance(owner, _Loop | _Function)
        result: list[ast.stmt] = []
        pending: list[ast.stmt] = []
        for statement in body:
            if not loop and not pending and _must_be_first(statement):
                result.append(statement)
                continue
            pending.append(statement)
            if hasattr(statement, "body") or type(statement) is ast.Match or statement is body[-1]:
                counted = [loop, *pending] if loop else pending
                block = self._add_block(*counted)
                if loop:
                    self.layout.loops[block] = range(loop.lineno, (loop.end_lineno or 0) + 1)
                counters: list[ast.stmt] = [
                    ast.AugAssign(_build_hit_count(block, STORE), ast.Add(), ast.Constant(1))
                ]
                if repeats:
                    counters.append(ast.Expr(_build_periodic_check(block)))
                elif isinstance(owner, ast.ExceptHandler):  # it may have caught StepLimitReached
                    counters.append(ast.Expr(build_hook_call("check_limit")))
                result += [copy_location(counter, counted[0]) for counter in counters]
                for member in pending:
                    rewritten = self.visit(member)
                    result += rewritten if isinstance(rewritten, list) else [rewritten]
                pending, loop, repeats = [], None, False
        return result

    def count_iterations(self, clause: ast.comprehension) -> list[ast.comprehension]:
        """Add `for hits[block] in [hits[block] + 1]`, which Python compiles as an assignment."""
        block = self._add_block(clause.target)
        incremented = ast.List(
            [ast.BinOp(_build_hit_count(block), ast.Add(), ast.Constant(1))], LOAD
        )
        counter = ast.comprehension(
            _build_hit_count(block, STORE),
            incremented,
            [_build_periodic_check(block), *clause.ifs],
            0,
        )
        clause.ifs = []
        return [clause, copy_location(counter, clause.target)]

    def count_calls(self, node: ast.Lambda) -> None:
        counter = build_hook_call("count_block", self._add_block(node))
        node.body = copy_location(ast.BoolOp(ast.And(), [counter, node.body]), node)

    def _add_block(self, *nodes: ast.stmt | ast.expr) -> int:
        self.layout.blocks.append(tuple(node.lineno for node in nodes))
        return len(self.layout.blocks) - 1


def _build_hit_count(block: int, context: ast.expr_context = LOAD) -> ast.Subscript:
    return ast.Subscript(load_hook("hits"), ast.Constant(block), context)


def _build_periodic_check(block: int) -> ast.expr:
    is_between_checks = ast.BinOp(_build_hit_count(block), ast.BitAnd(), ast.Constant(CHECK_MASK))
    return ast.BoolOp(ast.Or(), [is_between_checks, build_hook_call("check_limit")])


def _must_be_first(statement: ast.stmt) -> bool:
    """Docstrings and `from __future__` lose their meaning if a counter precedes them."""
    match statement:
        case ast.Expr(ast.Constant(str())) | ast.ImportFrom("__future__"):
            return True
    return False


def get_hook_name(name: str) -> str:
    return f"__{name}__"  # the trailing underscores prevent name mangling in a class body


def load_hook(name: str) -> ast.Name:
    """An expression for one of the globals that the meter injects."""
    return ast.Name(get_hook_name(name), LOAD)


def build_hook_call(name: str, *arguments: ast.expr | str | int) -> ast.expr:
    values = [a if isinstance(a, ast.expr) else ast.Constant(a) for a in arguments]
    return ast.Call(load_hook(name), values, [])


def copy_location[Node: ast.AST](node: Node, source: ast.expr | ast.stmt) -> Node:
    """Give the location of `source` to `node` and its descendants, where they have none."""
    location = {name: getattr(source, name) for name in source._attributes}
    queue: list[object] = [node]
    for part in queue:
        if isinstance(part, list):
            queue += part
        elif isinstance(part, ast.AST) and not hasattr(part, "lineno"):
            queue += vars(part).values()
            if part._attributes:
                vars(part).update(location)
    return node
