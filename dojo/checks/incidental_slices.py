"""Slices that the algorithm does not need: `for x in nums[1:]`, or a final `nums = nums[:k]`."""

import ast
from collections.abc import Iterator
from dataclasses import replace

from dojo.checks.budgets import ScalingBenchmark
from dojo.checks.context import GradingContext
from dojo.execution.attempt import Attempt
from dojo.execution.source import Source

_COPY = "The slice is a copy, which takes O(n) space."


def build_variants(benchmark: ScalingBenchmark) -> Iterator[tuple[ScalingBenchmark, str]]:
    """Yield the benchmark of the attempt with one more kind of slice removed, and its remark."""
    attempt = benchmark.context.attempt
    tree = ast.parse(attempt.source.text)
    for remove_slices, advice in (
        (_remove_loop_slices, "Loop over the indices instead."),
        (_remove_final_slices, "The length is enough: the rest of the list is ignored."),
    ):
        if remove_slices(tree):
            variant = Attempt(attempt.kata, Source(attempt.source.path, ast.unparse(tree)))
            yield replace(benchmark, context=GradingContext(variant)), f"{_COPY} {advice}"


def _remove_loop_slices(tree: ast.Module) -> bool:
    """Iterate lazily instead. Return whether `tree` has changed."""
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.For | ast.comprehension)]
    has_changed = False
    for loop in loops:
        match loop.iter:
            case ast.Subscript(ast.Name(name), ast.Slice() as bounds):
                indices = f"range({name}.__len__())[{ast.unparse(bounds)}]"
                loop.iter = ast.parse(f"({name}[_i] for _i in {indices})", mode="eval").body
                has_changed = True
    return has_changed


def _remove_final_slices(tree: ast.Module) -> bool:
    """Drop a truncation before a function returns a length. Return whether `tree` has changed."""
    has_changed = False
    for function in [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]:
        match function.body:
            case [*_, ast.Return(ast.Call(ast.Name("len"), [ast.Subscript() as prefix]) as call)]:
                if _get_truncated_name(prefix):
                    call.args = [prefix.value]
                    has_changed = True
            case [*_, ast.Assign([target], value), ast.Return()]:
                name = _get_truncated_name(value)
                if name and ast.unparse(target) in (name, f"{name}[:]"):
                    del function.body[-2]
                    has_changed = True
    return has_changed


def _get_truncated_name(node: ast.expr) -> str | None:
    match node:
        case ast.Subscript(ast.Name(name), ast.Slice(None | ast.Constant(0), ast.expr(), None)):
            return name
    return None
