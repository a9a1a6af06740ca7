"""Collect remarks on a passing attempt: missing validation, mutated nodes, deep recursion."""

import ast
from contextlib import suppress
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from statistics import mode

from dojo.checks.cases import Case, get_cases
from dojo.checks.context import GradingContext
from dojo.checks.spec import DrillSpec
from dojo.checks.trials import Trial
from dojo.content import definitions
from dojo.execution.runner import DEFAULT_RECURSION_LIMIT, Limits
from dojo.values.calls import Call
from dojo.values.nodes import is_node, serialize_nodes

_VALIDATION_LIMITS = Limits(steps=200_000, depth=DEFAULT_RECURSION_LIMIT)


def collect_remarks(spec: DrillSpec, context: GradingContext) -> None:
    _check_validation(spec, context)
    _check_node_mutation(spec, context)
    _check_recursion_depth(spec, context)


def _check_validation(spec: DrillSpec, context: GradingContext) -> None:
    for description, malformed in spec.malformed.items():
        case = Case(spec, malformed)
        calls = [spec.build_call(*case.args)]
        if script := case.script:
            calls = [Call(spec.target, *script.new), *(Call(*step) for step in script.steps)]
        run = context.run_calls(*calls, limits=_VALIDATION_LIMITS)
        error_type = type(run.error)
        if not isinstance(run.error, ValueError | TypeError) and error_type is not AssertionError:
            code = "; ".join(context.attempt.format_calls(run.calls))
            function = context.attempt.binding.functions.get(run.members[-1])
            message = f"No input validation for {description}: {code} should raise ValueError."
            context.add_remark("guard", message, function.lineno if function else None)
            return


def _check_node_mutation(spec: DrillSpec, context: GradingContext) -> None:
    """Applies if the input list or tree is read-only: no expected result is a node."""
    cases = [*get_cases(spec).examples, *get_cases(spec).edges]
    cases = [case for case in cases if any(map(is_node, case.args))]
    if spec.in_place or spec.may_change or any(is_node(c.expected.result) for c in cases):
        return
    for case in cases:
        run = context.run_calls(*case.calls)
        before = [*map(serialize_nodes, run.calls[-1].args)]
        if not run.error and [*map(serialize_nodes, run.after)] != before:
            message = "It mutates the input nodes. Ask first whether the caller still needs them."
            context.add_remark("argument", message)
            return


def _check_recursion_depth(spec: DrillSpec, context: GradingContext) -> None:
    """Applies if the attempt exceeds the default recursion limit and the reference does not."""
    attempt = context.attempt
    if not _may_recurse(attempt.source.tree) or _uses_threads(attempt.source.tree):
        return
    limits = Limits(depth=DEFAULT_RECURSION_LIMIT)
    largest = [(shape, budget.sizes[1]) for budget in spec.time_budgets for shape in budget.on]
    for trial in (Trial(spec, context, *each) for each in (*largest, *spec.large.items())):
        try:
            trial.observe_action(lambda action: action(), limits)
        except RecursionError as error:
            with suppress(RecursionError):
                action = trial.prepare_action(spec.kata.import_solution())
                with attempt.runner.guard(limits):
                    action()
                line = mode(attempt.runner.get_traceback_lines(error))
                message = (
                    f"At n = {trial.n:,}, on {trial.description}, it exceeds the recursion limit."
                )
                context.add_remark("recursion", message, line)
            return


def _uses_threads(tree: ast.Module) -> bool:
    """Such an attempt manages its own depth, and a RecursionError could deadlock its caller."""
    return not _collect_names(tree).isdisjoint({"Thread", "ThreadPoolExecutor", "start_new_thread"})


def _collect_names(tree: ast.AST) -> set[str]:
    return {getattr(node, "id", "") or getattr(node, "attr", "") for node in ast.walk(tree)}


@lru_cache(maxsize=1)  # each drill class of a kata passes the same `tree`
def _may_recurse(tree: ast.Module) -> bool:
    functions = (node for node in ast.walk(tree) if isinstance(node, definitions.Function))
    try:
        TopologicalSorter({each.name: _collect_names(each) for each in functions}).prepare()
    except CycleError:
        return True
    return False
