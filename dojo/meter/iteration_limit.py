"""A cheap way to bound a call: count loop iterations and function calls, and nothing else."""

import ast
from collections.abc import Iterator
from itertools import repeat
from operator import length_hint
from types import ModuleType

from dojo.meter.block_counters import build_hook_call, copy_location, get_hook_name

_HOOK = "count_iteration"
_HOOK_NAME = get_hook_name(_HOOK)


def insert_iteration_checks(tree: ast.Module) -> None:
    for node in list(ast.walk(tree)):
        match node:
            case ast.For() | ast.While() | ast.FunctionDef():
                check = copy_location(ast.Expr(build_hook_call(_HOOK)), node.body[0])
                node.body.insert(
                    1 if ast.FunctionDef is type(node) and ast.get_docstring(node) else 0, check
                )
            case ast.comprehension():
                node.ifs.insert(0, copy_location(build_hook_call(_HOOK), node.iter))
            case ast.Lambda():
                operands = [build_hook_call(_HOOK), node.body]
                node.body = copy_location(ast.BoolOp(ast.And(), operands), node.body)
    ast.fix_missing_locations(tree)


def get_unlimited_globals() -> dict[str, object]:
    return {_HOOK_NAME: repeat(True).__next__}


class IterationLimit:
    """Past the limit, every check raises StopIteration, so no handler can keep a loop running."""

    def __init__(self, module: ModuleType) -> None:
        self._globals = vars(module)
        self._limit = 0
        self._remaining: Iterator[bool] = iter(())

    def reset(self, limit: int) -> None:
        self._limit, self._remaining = limit, repeat(True, limit)
        self._globals[_HOOK_NAME] = self._remaining.__next__

    @property
    def is_exceeded(self) -> bool:
        return not length_hint(self._remaining)

    @property
    def used_count(self) -> int:
        return self._limit - length_hint(self._remaining)
