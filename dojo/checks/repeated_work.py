"""Rerun a slow attempt to find a subproblem that it recomputes, or a state that it re-expands."""

import ast
import sys
from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from types import CodeType
from typing import Any

from dojo.checks.trials import Trial
from dojo.meter.monitoring import TOOL_ID, register_callbacks
from dojo.values.copying import SCALAR_TYPES
from dojo.values.formatting import show

_EVENTS = sys.monitoring.events
_MIN_MEAN_REPEATS = 3
_MAX_KEY_LENGTH = 64  # a longer container is identified by its id and its length
_MAX_VALUE_WIDTH = 24
_POPS = {"pop", "popleft", "heappop", "get"}
_PUSHES = {"append", "appendleft", "extend", "heappush", "put"}
_MUTATORS = _PUSHES | {"add", "remove", "discard", "pop", "popleft", "insert", "update"}


@dataclass(frozen=True)
class Repetition:
    subject: str  # such as "`dfs(3)` is computed"
    count: int
    advice: str
    is_partial: bool  # the run was stopped at the step limit
    line: int | None = None  # to show instead of the hottest line


class _Occurrences:
    """Counts equal tuples of named values."""

    def __init__(self) -> None:
        self.counts: Counter[Hashable] = Counter()
        self.values: dict[Hashable, dict[str, Any]] = {}  # retained, so that no id is reused

    def register_values(self, values: dict[str, Any], group: int = 0) -> Hashable:
        key = group, *map(_build_key, values.values())
        self.values.setdefault(key, values)
        return key

    def get_most_common(self) -> tuple[dict[str, Any], int] | None:
        """Return None unless repetitions are most of the occurrences."""
        if not self.counts or self.counts.total() < _MIN_MEAN_REPEATS * len(self.counts):
            return None
        [(key, count)] = self.counts.most_common(1)
        return self.values[key], count


def find_recomputed_call(trial: Trial, function: ast.FunctionDef, limit: int) -> Repetition | None:
    """Only calls that recurse are counted, so neither a base case nor a cache hit is."""
    if function.name not in _list_called_names(function):
        return None
    if any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(function)):
        return None  # generators do not return in stack order
    filename = trial.context.attempt.runner.program.filename
    names = [each.arg for each in ast.walk(function.args) if isinstance(each, ast.arg)]
    calls, results = _Occurrences(), dict[Hashable, Hashable]()
    stack: list[tuple[Hashable, int]] = []  # each active call's key, and `call_count` at its start
    call_count, is_pure = 0, not _has_side_effects(function)

    def is_target(code: CodeType) -> bool:
        return code.co_name == function.name and code.co_filename == filename

    def on_start(code: CodeType, _offset: int) -> object:
        nonlocal call_count
        if not is_target(code):
            return sys.monitoring.DISABLE
        variables, call_count = sys._getframe(1).f_locals, call_count + 1
        arguments = {name: variables.get(name) for name in names if name != "self"}
        stack.append((calls.register_values(arguments), call_count))
        return None

    def on_return(code: CodeType, _offset: int, result: object) -> object:
        nonlocal is_pure
        if not is_target(code):
            return sys.monitoring.DISABLE
        key, started = stack.pop()
        if call_count > started:
            calls.counts[key] += 1
            is_pure &= results.setdefault(key, _build_key(result)) == _build_key(result)
        return None

    finished = _run_monitored(
        trial, limit, {_EVENTS.PY_START: on_start, _EVENTS.PY_RETURN: on_return}
    )
    if not (most_common := calls.get_most_common()):
        return None
    arguments, count = most_common
    shown = ", ".join(_format_value(value) or name for name, value in arguments.items())
    unshown = [f"`{name}`" for name, value in arguments.items() if not _format_value(value)]
    detail = f" for the same {' and '.join(unshown)}" if unshown else ""
    # With side effects, equal arguments do not imply equal subproblems.
    verb, advice = (
        ("computed", ": memoize it") if is_pure else ("called", ", and recurses each time")
    )
    return Repetition(f"`{function.name}({shown})` is {verb}", count, detail + advice, not finished)


def find_reexpanded_state(trial: Trial, loop: ast.While, limit: int) -> Repetition | None:
    """For a `loop` that pops a state from a queue, stack or heap, and pushes its successors."""
    pop = next((s for s in loop.body if isinstance(s, ast.Assign) and _is_pop(s.value)), None)
    later = loop.body[loop.body.index(pop) + 1 :] if pop else []
    expansion = next((s for s in later if _PUSHES.intersection(_list_called_names(s))), None)
    if not pop or not expansion or not (names := _find_state_names(pop, loop)):
        return None
    program = trial.context.attempt.runner.program
    filename, counter = program.filename, program.step_counter
    # This block counts the searches. Separate ones, as in Edmonds-Karp, may share their states.
    entry_block = next(i for i, lines in enumerate(counter.layout.blocks) if loop.lineno in lines)
    states, is_popped = _Occurrences(), False
    # A condition before the pushes may skip a visited state, so the statement inside it counts.
    while isinstance(expansion, ast.If):
        expansion = next(
            (s for s in expansion.body + expansion.orelse if _PUSHES & {*_list_called_names(s)}),
            expansion.body[0],
        )
    pop_line, expansion_line = pop.lineno, expansion.lineno

    def on_line(code: CodeType, line: int) -> object:
        nonlocal is_popped
        if code.co_filename != filename or line not in (pop_line, expansion_line):
            return sys.monitoring.DISABLE
        if line == expansion_line and is_popped:
            variables = sys._getframe(1).f_locals
            values = {name: variables.get(name) for name in names}
            states.counts[states.register_values(values, counter.hits[entry_block])] += 1
        is_popped = line == pop_line
        return None

    finished = _run_monitored(trial, limit, {_EVENTS.LINE: on_line})
    if not (most_common := states.get_most_common()):
        return None
    values, count = most_common
    shown = ", ".join(
        f"`{name} = {text}`" if (text := _format_value(value)) else f"the same `{name}`"
        for name, value in values.items()
    )
    advice = ": each state should be expanded only once"
    return Repetition(f"the state with {shown} is expanded", count, advice, not finished, pop_line)


def _run_monitored(
    trial: Trial, limit: int, callbacks: Mapping[int, Callable[..., object]]
) -> bool:
    """Return whether the run finished. An exception is not the failure that is being explained."""
    with suppress(Exception), register_callbacks(callbacks):
        sys.monitoring.restart_events()
        sys.monitoring.set_events(TOOL_ID, sum(callbacks))
        return trial.count_steps(limit).finished
    return False


def _find_state_names(pop: ast.Assign, loop: ast.While) -> list[str]:
    """The popped variables that index a table or enter a set: a vertex, but not its distance."""
    names, keys = [*_list_names(pop.targets[0])], set[str]()
    for node in ast.walk(loop):
        match node:
            case (
                ast.Subscript(slice=key)
                | ast.Compare(key, [ast.In() | ast.NotIn()])
                | ast.Call(ast.Attribute(attr="add"), [key])
            ):
                keys.update(_list_names(key))
    return [name for name in names if name in keys] or names


def _is_pop(node: ast.expr) -> bool:
    return isinstance(node, ast.Call) and next(_list_called_names(node), "") in _POPS


def _has_side_effects(function: ast.FunctionDef) -> bool:
    return bool(_MUTATORS.intersection(_list_called_names(function))) or any(
        isinstance(node, ast.Nonlocal | ast.Global)
        or (isinstance(node, ast.Subscript | ast.Attribute) and isinstance(node.ctx, ast.Store))
        for node in ast.walk(function)
    )


def _list_names(tree: ast.AST) -> Iterator[str]:
    return (node.id for node in ast.walk(tree) if isinstance(node, ast.Name))


def _list_called_names(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(attr=name)):
                yield name


def _build_key(value: Any, depth: int = 2) -> Hashable:
    """Never calls the attempt's own `__hash__` or `__eq__`."""
    if type(value) in SCALAR_TYPES:
        return value  # type: ignore[no-any-return]
    if type(value) not in (list, tuple, set, frozenset):
        return "id", id(value)
    if not depth or len(value) > _MAX_KEY_LENGTH:
        return "id", id(value), len(value)
    if SCALAR_TYPES.issuperset(map(type, value)):
        return tuple(value)
    return tuple(_build_key(item, depth - 1) for item in value)


def _format_value(value: Any) -> str:
    """Return "" for a value that is mutable, or too long to show."""
    items = value if type(value) is tuple else [value]
    text = show(value) if SCALAR_TYPES.issuperset(map(type, items)) else ""
    return text if len(text) <= _MAX_VALUE_WIDTH else ""
