"""Explain a result that the attempt never computes, or computes and does not return."""

import ast
from collections.abc import Iterator
from dataclasses import replace

from dojo.checks.cases import Case
from dojo.content import definitions
from dojo.execution.attempt import Attempt
from dojo.results import Failure
from dojo.values.calls import Run

_END_MARKER = 0j  # falsy like None, and the result of no kata
_MAX_FUNCTION_COUNT = 6


def explain_missing_result(
    attempt: Attempt, failure: Failure, run: Run, case: Case | None
) -> list[str]:
    """Return notes on a helper that is never called, and on a missing `return`."""
    if failure.kind != "answer" or run.error:
        return []
    name = attempt.binding.local_names.get(run.members[-1], "")
    if not (function := attempt.binding.functions.get(name)):
        return []
    needs_result = failure.got == "None" or bool(
        case and not case.script and not case.spec.in_place and case.spec.returns_value(name)
    )
    if notes := _explain_uncalled_helper(function):
        return notes
    if run.result is not None or not needs_result:
        return []
    is_printed = bool(run.prints and failure.expected) and any(
        _remove_formatting(line) == _remove_formatting(failure.expected or "")
        for line in run.prints.splitlines()
    )
    if is_printed:
        return ["The result is printed, but not returned: use `return` in place of `print`."]
    if not (ended := _find_function_without_return(attempt, function, run)):
        return []
    note = f"`{ended.name}` reaches its end without a `return`, so it returns None."
    return [note, "Printing a value does not return it."] if run.prints else [note]


def _explain_uncalled_helper(function: definitions.Function) -> list[str]:
    """One unused helper among several may be a leftover, so all of them must be unused."""
    helpers = [node for node in function.body if isinstance(node, ast.FunctionDef)]
    others = ast.Module([node for node in function.body if node not in helpers], [])
    if not helpers or definitions.collect_names(others) & {helper.name for helper in helpers}:
        return []
    helper = helpers[-1]
    if any(_has_loop(node) for node in others.body):
        return []  # the body has an algorithm of its own
    return [f"`{helper.name}` is defined on line {helper.lineno}, but never called."]


def _has_loop(statement: ast.stmt) -> bool:
    return any(isinstance(node, ast.For | ast.While) for node in ast.walk(statement))


def _find_function_without_return(
    attempt: Attempt, entry_point: definitions.Function, run: Run
) -> definitions.Function | None:
    """Return the function whose implicit None is the result, by making it return a marker."""
    candidates = sorted(_iterate_functions(attempt.source.tree), key=lambda f: f is not entry_point)
    candidates = [each for each in candidates if not isinstance(each.body[-1], ast.Return)]
    for candidate in candidates[:_MAX_FUNCTION_COUNT]:
        tree = replace(attempt.source).tree  # a separate copy to edit
        copy = next(each for each in _iterate_functions(tree) if each.lineno == candidate.lineno)
        copy.body.append(ast.Return(ast.Constant(_END_MARKER)))
        edited = Attempt(attempt.kata, replace(attempt.source, text=ast.unparse(tree)))
        executor = edited.runner.create_executor(edited.code, Exception)
        if type(edited.runner.run(executor, run.calls, edited.limits).result) is complex:
            return candidate
    return None


def _iterate_functions(tree: ast.Module) -> Iterator[ast.FunctionDef]:
    functions = (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef))
    return (function for function in functions if function.name != "__init__")


def _remove_formatting(text: str) -> str:
    return "".join(text.split()).strip("'\"")
