"""Convert an exception from a drill into a failure that the learner can act on."""

import ast
import traceback
from collections import Counter
from contextlib import suppress
from copy import deepcopy
from dataclasses import replace
from types import FrameType, ModuleType
from typing import Any, TypeGuard

import pytest

from dojo.checks.cases import Case
from dojo.checks.context import GradingContext
from dojo.execution.arguments import iterate_leaves, name_arguments
from dojo.execution.attempt import Attempt
from dojo.execution.faults import Fault, StepLimitExceeded
from dojo.execution.resource_limits import build_memory_failure, build_timeout_failure
from dojo.execution.runner import Limits, Runner
from dojo.execution.self_tests import find_self_test_lines
from dojo.execution.source import Source
from dojo.generators.examples import get_example_calls
from dojo.grading.persistent_state import describe_changed_variables, find_failing_pair
from dojo.grading.shrinking import try_case
from dojo.meter.program import MODULE_NAME
from dojo.meter.sizes import is_array
from dojo.meter.steps import StepLimitReached
from dojo.results import Failure
from dojo.values.calls import Run, Shown
from dojo.values.formatting import draw_tree, show
from dojo.values.tensors import is_tensor
lazy from dojo.content.pytorch import translate_code
lazy from dojo.grading.torch_habits import explain_torch_habit

_MAX_FRAMES = 3
_MAX_VALUES = 5
_MAX_SHAPES = 8
_RERUN_COUNT = 5
_STATE_ADVICE = "Look for a global, a class attribute or a mutable default."
_NUMPY_SHAPE_ERRORS = (
    "matmul:",
    "operands could not",
    "shapes (",
)  # they have no type of their own
_EQUALITY_OPERATORS: dict[type, type[ast.cmpop]] = {ast.Is: ast.Eq, ast.IsNot: ast.NotEq}


def diagnose_error(attempt: Attempt, error: BaseException, run: Run | None) -> Failure:
    failure = build_failure(attempt.runner, error, run)
    if run:
        failure.call = attempt.format_calls(run.calls)
        failure.drawing = next(filter(None, map(draw_tree, run.calls[-1].args)), [])
    if attempt.uses_torch:
        failure.expected = failure.expected and translate_code(failure.expected)
        failure.got = failure.got and translate_code(failure.got)
        failure.notes = [*map(translate_code, failure.notes), *_describe_shapes(attempt, run)]
    elif "numpy" in attempt.kata.libraries and failure.kind == "error" and failure.line:
        failure.notes += explain_torch_habit(attempt.source.tree, failure.line, error)
    return failure


def _describe_shapes(attempt: Attempt, run: Run | None) -> list[str]:
    arguments = name_arguments(attempt.kata, run.calls) if run else {}
    leaves = (leaf for pair in arguments.items() for leaf in iterate_leaves(*pair))
    shapes = [f"{name} {value.shape}" for name, value in leaves if is_array(value)]
    listed = [*shapes[:_MAX_SHAPES], "…"] if len(shapes) > _MAX_SHAPES else shapes
    return [f"The arguments' shapes: {', '.join(listed)}."] if shapes else []


def build_failure(runner: Runner, error: BaseException, run: Run | None) -> Failure:
    """Fill in everything except `call`, whose format depends on the binding."""
    error = runner.build_step_limit_fault(error) if isinstance(error, StepLimitReached) else error
    lines = runner.get_traceback_lines(error)
    failure = _classify_error(runner, error, lines, run)
    if isinstance(error, RecursionError) and lines:
        failure.line = Counter(lines).most_common(1)[0][0]
    if failure.line:
        runner.source.attach_line(failure, failure.line)
    elif lines:
        failure.line = lines[-1]
        distinct = list(dict.fromkeys(reversed(lines)))[:_MAX_FRAMES]
        failure.frames = [runner.source.get_frame(line) for line in reversed(distinct)]
        failure.notes[:0] = _describe_variables(runner, error)
    if _is_raised_on_import(runner, error):
        failure.notes.insert(0, "This happens while the file is being imported.")
    failure.prints = run.prints if run else runner.output.text if lines else ""
    return failure


def explain_irreproducibility(attempt: Attempt, run: Run) -> list[str]:
    """Return a note if the same calls give another result on a freshly imported module."""
    if any(type(argument) is Shown for call in run.calls for argument in call.args):
        return []  # the first run may have mutated it

    def format_outcome(run: Run) -> str:
        last = run.results[-1] if run.error is None else run.error
        return type(last).__name__ if isinstance(last, BaseException) else show((last, run.after))

    def run_on_fresh_import() -> str:
        executor = attempt.runner.create_executor(attempt.load(metered=True), Exception)
        rerun = attempt.runner.run(executor, run.calls, attempt.limits)
        # A large input ran at full speed the first time, without a step limit.
        return format_outcome(run if isinstance(rerun.error, StepLimitExceeded) else rerun)

    with suppress(Exception):
        if (first := run_on_fresh_import()) == format_outcome(run):
            return []
        if any(
            run_on_fresh_import() != first for _ in range(_RERUN_COUNT)
        ) or _has_unseeded_generator(attempt):
            return ["The result differs from run to run: look for an unseeded random generator."]
        sequences = [run.calls, *map(tuple, get_example_calls(attempt.kata)[:1])]
        descriptions = (describe_changed_variables(attempt, calls) for calls in sequences)
        variables = next(filter(None, descriptions), None)
        return [
            "On a fresh import this call gives another result: state persists from earlier calls"
            + (f", in {variables}." if variables else f". {_STATE_ADVICE}")
        ]
    return []


def diagnose_persistent_state(attempt: Attempt, case: Case) -> Failure | None:
    """If `case` fails only after another call, return a failure that shows both calls."""
    with suppress(Exception):
        if pair := find_failing_pair(attempt, case):
            earlier, later = pair
            if variables := describe_changed_variables(attempt, earlier.calls):
                failure = diagnose_error(later.attempt, later.error, later.run)
                failure.call[:0] = [*attempt.format_calls(earlier.calls), "# and then:"]
                failure.notes.append(
                    f"The second input passes alone: state persists from the first, in {variables}."
                )
                return failure
    return None


def explain_self_test_state(attempt: Attempt, case: Case) -> list[str]:
    """Return a note if `case` passes without the example calls at the top level of the file."""
    if not (lines := find_self_test_lines(attempt.kata, attempt.source.tree)):
        return []
    statements = [node for node in attempt.source.tree.body if node.lineno not in lines]
    source = replace(attempt.source, text=ast.unparse(ast.Module(statements, [])))
    with suppress(Exception):
        edited = Attempt(attempt.kata, source)
        if isinstance(run := try_case(GradingContext(edited), case), Run):
            if variables := describe_changed_variables(edited, run.calls):
                return [
                    f"It passes without the top-level code from line {min(lines)}: "
                    f"state persists from those calls, in {variables}."
                ]
    return []


def add_run_before_reimport(attempt: Attempt, failure: Failure, earlier: Run) -> None:
    """Show the call whose state the failing call, on a fresh import, could not read."""
    failure.call[:0] = [*attempt.format_calls(earlier.calls), "# and then, in a new process:"]
    with suppress(Exception):
        if variables := describe_changed_variables(attempt, earlier.calls):
            failure.notes.append(
                f"The first call stores state in {variables}, which a new process does not have."
            )


def locate_unrecorded_call(attempt: Attempt, error: BaseException) -> list[str]:
    """Return a note with the line of the drill that called the attempt, if that call raised."""
    frames = traceback.extract_tb(error.__traceback__)
    drill_frames = [frame for frame in frames if frame.filename == str(attempt.kata.drill_path)]
    if not drill_frames or _is_raised_on_import(attempt.runner, error):
        return []
    location = f"{attempt.kata.drill_path.name}:{drill_frames[-1].lineno}"
    return [f"The caller is {drill_frames[0].name}, at {location}: {drill_frames[-1].line}"]


def explain_identity_comparison(source: Source, case: Case) -> list[str]:
    """Return a note if `case` fails only because `source` has `is` in place of `==`.

    When pasted, such a call may pass, since Python shares equal literals.
    """
    tree = replace(source).tree  # a separate copy to edit
    comparisons = [node for node in ast.walk(tree) if _is_identity_comparison(node)]
    if not comparisons:
        return []
    for node in comparisons:
        node.ops[0] = _EQUALITY_OPERATORS[type(node.ops[0])]()

    def is_passing(source: Source) -> bool:
        return isinstance(try_case(GradingContext(Attempt(case.spec.kata, source)), case), Run)

    # A fresh import alone fixes a failure that is caused by persistent state.
    if is_passing(replace(source, text=ast.unparse(tree))) and not is_passing(source):
        return [
            "Equal values can be distinct objects: `is` tests identity, and `==` tests equality."
        ]
    return []


def _is_identity_comparison(node: ast.AST) -> TypeGuard[ast.Compare]:
    match node:
        case ast.Compare(comparators=[ast.Constant(bool() | None), *_]):
            return False
    return isinstance(node, ast.Compare) and type(node.ops[0]) in _EQUALITY_OPERATORS


def _has_unseeded_generator(attempt: Attempt) -> bool:
    calls = (node for node in ast.walk(attempt.source.tree) if isinstance(node, ast.Call))
    return any(ast.unparse(call).endswith(("Random()", "default_rng()")) for call in calls)


def _classify_error(
    runner: Runner, error: BaseException, lines: list[int], run: Run | None
) -> Failure:
    if isinstance(error, Fault):
        return deepcopy(error.failure)
    if isinstance(error, pytest.fail.Exception):  # drills never call it: this is pytest-timeout
        return build_timeout_failure()
    if isinstance(error, MemoryError):
        return build_memory_failure()
    if lines or (run and error is run.error):
        return _build_crash_failure(runner, error)
    got = show(run.result) if run and run.results and run.error is None else None
    if isinstance(error, AssertionError):
        reason = str(error).partition("\n")[0]
        return Failure("answer", "wrong answer" + (reason and f": {reason}"), got=got)
    # The drill failed on a malformed result, as in `cost, path = None`.
    headline = "wrong answer: the result is not of the form that the statement gives"
    note = f"Checking it raised {_format_error(runner, error)}"
    return Failure("answer", headline, got=got, notes=[note])


def _build_crash_failure(runner: Runner, error: BaseException) -> Failure:
    if isinstance(error, EOFError):
        note = "There is no standard input: take the input from the arguments."
        return Failure("error", "input() blocks on standard input", notes=[note])
    if isinstance(error, RecursionError):
        return Failure(
            "error", "RecursionError: infinite recursion, or deeper than the recursion limit"
        )
    notes = [note for note in getattr(error, "__notes__", []) if type(note) is str]
    return Failure("error", _format_error(runner, error), notes=notes)


def _format_error(runner: Runner, error: BaseException) -> str:
    detail = ""
    with suppress(Exception), runner.guard(Limits(steps=100_000)):  # `__str__` may be the learner's
        detail = show(error.args[0]) if isinstance(error, KeyError) and error.args else str(error)
    if isinstance(error, ValueError) and detail.startswith(_NUMPY_SHAPE_ERRORS):
        detail = "incompatible array shapes"
    cls = type(error)
    prefix = "" if cls.__module__ in ("builtins", MODULE_NAME) else f"{cls.__module__}."
    return f"{prefix}{cls.__name__}: {detail}".partition("\n")[0].removesuffix(": ")[:200]


def _describe_variables(runner: Runner, error: BaseException) -> list[str]:
    frames = traceback.walk_tb(error.__traceback__)
    *_, (frame, line) = (f for f in frames if f[0].f_code.co_filename == runner.program.filename)
    references = [
        node
        for node in ast.walk(runner.source.tree)
        if isinstance(node, ast.Name | ast.Attribute) and node.lineno == line
    ]
    values = {}
    for node in sorted(references, key=lambda node: (node.col_offset, node.end_col_offset)):
        with suppress(LookupError, AttributeError):
            value = _look_up_value(node, frame)
            text = f"an array of shape {value.shape}" if is_array(value) else show(value, 60)
            if is_tensor(value) and value.ndim:
                text = f"a tensor of shape {tuple(value.shape)}"
            if not callable(value) and not isinstance(value, ModuleType) and text[0] != "<":
                values[ast.unparse(node)] = text
    descriptions = [f"{name} is {text}" for name, text in values.items()][:_MAX_VALUES]
    return [f"There, {', '.join(descriptions)}."] if descriptions else []


def _look_up_value(node: ast.expr, frame: FrameType) -> Any:
    """Evaluate a variable or a plain attribute without running any code."""
    if isinstance(node, ast.Name):
        return frame.f_locals[node.id]
    if isinstance(node, ast.Attribute):
        return object.__getattribute__(_look_up_value(node.value, frame), "__dict__")[node.attr]
    raise LookupError


def _is_raised_on_import(runner: Runner, error: BaseException | None) -> bool:
    while error is not None:
        for frame, _ in traceback.walk_tb(error.__traceback__):
            code = frame.f_code
            if code.co_name == "<module>" and code.co_filename == runner.program.filename:
                return True
        error = error.__context__
    return False
