"""Trace a call for the dry run: each executed line, and the variables that it changed."""

import ast
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count, groupby
from sys import monitoring
from types import CodeType, FrameType, ModuleType
from typing import Any

from dojo.execution.attempt import Attempt
from dojo.execution.source import Source
from dojo.grading.trace_values import DEFAULT_DIGITS, ValueFormatter, compute_checksum
from dojo.meter.monitoring import TOOL_ID, register_callbacks
from dojo.meter.steps import StepLimitReached
from dojo.results import TraceStep
from dojo.values.calls import Calls
from dojo.values.nodes import is_node

_MAX_TRACED_STEPS = 3_000  # an infinite loop is stopped here
_MAX_SHOWN_STEPS = 36
_ITERATIONS_AT_EACH_END = 2
TRAILING_COMMENT = re.compile(r"""\s+#[^'"]*$""")

type _Iterations = tuple[tuple[int, int], ...]  # (loop id, iteration) of each active loop
type Variables = dict[str, tuple[str, int]]  # the text, and a checksum of what it omits
type _Entry = tuple[TraceStep, _Iterations]


def trace_calls(attempt: Attempt, calls: Calls, digits: int = DEFAULT_DIGITS) -> list[TraceStep]:
    """`digits` is the number of significant digits of an array's elements."""
    tracer = _Tracer(attempt.source, ValueFormatter(digits))
    executor = attempt.runner.create_executor(attempt.load(metered=False), Exception)
    executor.prepare_calls(calls)
    with suppress(Exception), attempt.runner.guard(attempt.limits), tracer.monitor_events():
        executor.execute_pending()
    steps = _fold_loops(tracer.entries)
    if len(tracer.entries) > _MAX_TRACED_STEPS:
        steps.append(TraceStep(None, "… and so on"))
    return steps


@dataclass
class _Activation:
    depth: int
    caller_iterations: _Iterations
    variables: Variables
    loops: dict[range, tuple[int, int]] = field(default_factory=dict)  # by the loop's lines
    last_step: TraceStep | None = None

    @property
    def iterations(self) -> _Iterations:
        return (*self.caller_iterations, *self.loops.values())


class _Tracer:
    def __init__(self, source: Source, formatter: ValueFormatter) -> None:
        self._formatter = formatter
        self.entries: list[_Entry] = []
        self._source = source
        self._filename = str(source.path)
        self._activations: dict[FrameType, _Activation] = {}  # innermost last
        self._loop_ids = count()
        statements = [node for node in ast.walk(source.tree) if isinstance(node, ast.stmt)]
        self._return_lines = {node.lineno for node in statements if isinstance(node, ast.Return)}
        self._loop_lines = {
            node.lineno: range(node.lineno, (node.body[-1].end_lineno or 0) + 1)
            for node in statements
            if isinstance(node, ast.For | ast.While)
        }
        # Every line of a multi-line statement maps to its first line.
        self._first_lines = {
            line: node.lineno
            for node in statements
            for line in range(node.lineno, (node.end_lineno or 0) + 1)
        }

    @contextmanager
    def monitor_events(self) -> Iterator[None]:
        """Record the events of the source's functions, in every thread."""
        events = monitoring.events
        handlers: dict[int, Callable[..., None]] = {
            events.PY_START: self._on_start,
            events.PY_RESUME: self._on_start,
            events.PY_THROW: self._on_start,
            events.LINE: self._on_line,
            events.JUMP: self._on_jump,
            events.RAISE: self._on_raise,
            events.PY_RETURN: self._on_return,
            events.PY_YIELD: self._on_return,
            events.PY_UNWIND: self._on_unwind,
        }
        callbacks = {event: self._create_callback(handler) for event, handler in handlers.items()}
        with register_callbacks(callbacks):
            monitoring.set_events(TOOL_ID, sum(handlers))
            yield

    def _create_callback(self, handler: Callable[..., None]) -> Callable[..., None]:
        def handle_event(code: CodeType, *arguments: Any) -> None:
            if code.co_filename == self._filename and not code.co_name.startswith("<"):
                frame = sys._getframe(1)
                if frame in self._activations or handler == self._on_start:
                    handler(frame, *arguments)

        return handle_event

    def _on_start(self, frame: FrameType, *_: object) -> None:
        if not self._activations:
            self._formatter.register_nodes(frame.f_locals.values())
        code, variables = frame.f_code, format_variables(frame, self._formatter)
        caller = next(reversed(self._activations.values()), None)
        iterations, depth = caller.iterations if caller else (), len(self._activations)
        self._activations[frame] = _Activation(depth, iterations, variables)
        names = [name for name in code.co_varnames[: code.co_argcount] if name in variables]
        format_value = self._select_format(depth)
        arguments = ", ".join(f"{name}={format_value(frame.f_locals[name])}" for name in names)
        step = TraceStep(None, f"{code.co_name}({arguments})", depth, is_call=True)
        self.entries.append((step, iterations))

    def _on_line(self, frame: FrameType, line: int) -> None:
        self._record_changes(frame)
        if len(self.entries) > _MAX_TRACED_STEPS:
            monitoring.clear_tool_id(TOOL_ID)
            raise StepLimitReached
        activation, line = self._activations[frame], self._first_lines.get(line, line)
        loops = activation.loops = {k: v for k, v in activation.loops.items() if line in k}
        if loop_lines := self._loop_lines.get(line):
            loop_id, iteration = loops.get(loop_lines) or (next(self._loop_ids), -1)
            loops[loop_lines] = loop_id, iteration + 1
        if loop_lines or not activation.last_step or activation.last_step.line != line:
            self._add_step(activation, line)

    def _on_jump(self, frame: FrameType, offset: int, target: int) -> None:
        """A loop on a single line iterates without a LINE event."""
        if target <= offset:
            line = next(n for start, end, n in frame.f_code.co_lines() if start <= target < end)
            if line and line == frame.f_lineno:
                self._on_line(frame, line)

    def _on_raise(self, frame: FrameType, _offset: int, error: BaseException) -> None:
        self._record_changes(frame, f"raises {type(error).__name__}")

    def _on_return(self, frame: FrameType, _offset: int, value: object) -> None:
        step = self._activations[frame].last_step
        if value is not None or step and step.line in self._return_lines:
            format_value = self._select_format(self._activations[frame].depth)
            self._record_changes(frame, f"returns {format_value(value)}")
        self._on_unwind(frame)

    def _on_unwind(self, frame: FrameType, *_: object) -> None:
        self._record_changes(frame)
        del self._activations[frame]

    def _record_changes(self, frame: FrameType, *outcomes: str) -> None:
        """Attribute the changed variables and `outcomes` to the frame's last executed line."""
        activation, variables = self._activations[frame], format_variables(frame, self._formatter)
        previous, activation.variables = activation.variables, variables
        changes = list_changes(previous, variables)
        changes += self._formatter.collect_node_changes() if activation.last_step else []
        if (changes or outcomes) and activation.last_step:
            if self.entries[-1][0] is not activation.last_step:  # the line resumes after a call
                self._add_step(activation, activation.last_step.line or 0)
            activation.last_step.changes.extend([*changes, *outcomes])

    def _add_step(self, activation: _Activation, line: int) -> None:
        code = TRAILING_COMMENT.sub("", self._source.get_frame(line)[1])
        activation.last_step = TraceStep(line, code, activation.depth)
        self.entries.append((activation.last_step, activation.iterations))

    def _select_format(self, depth: int) -> Callable[[Any], str]:
        """The outermost call shows whole lists and trees. Any other shows pointers."""
        return self._formatter.format_value if depth else self._formatter.format_structure


def format_variables(frame: FrameType, formatter: ValueFormatter) -> Variables:
    values = dict(frame.f_locals)
    if "self" in values and not is_node(values["self"]):
        with suppress(AttributeError):
            attributes = object.__getattribute__(values["self"], "__dict__")
            values |= {f"self.{name}": value for name, value in attributes.items()}
    variables = {
        name: (formatter.format_value(value), compute_checksum(value))
        for name, value in values.items()
        if not callable(value) and type(value) is not ModuleType
    }
    return {name: state for name, state in variables.items() if not state[0].startswith("<")}


def list_changes(previous: Variables, current: Variables) -> list[str]:
    return [f"{k} = {state[0]}" for k, state in current.items() if previous.get(k) != state]


def _fold_loops(entries: list[_Entry]) -> list[TraceStep]:
    """Omit the middle iterations of long loops, and then the middle of a trace still too long."""
    last_iterations = dict(pair for _, iterations in entries for pair in iterations)

    def find_folded_loop(entry: _Entry) -> int | None:
        for loop_id, index in entry[1] if len(entries) > _MAX_SHOWN_STEPS else ():
            if min(index, last_iterations[loop_id] - index) >= _ITERATIONS_AT_EACH_END:
                return loop_id
        return None

    steps = []
    for loop_id, group in groupby(entries, find_folded_loop):
        group_steps = [step for step, _ in group]
        if loop_id is not None:
            omitted = last_iterations[loop_id] + 1 - 2 * _ITERATIONS_AT_EACH_END
            text = f"… {omitted:,} more {'iterations' if omitted > 1 else 'iteration'}"
            group_steps = [TraceStep(None, text, group_steps[0].depth)]
        steps += group_steps
    if (excess := len(steps) - _MAX_SHOWN_STEPS) > 1:
        half = _MAX_SHOWN_STEPS // 2
        steps[half:-half] = [TraceStep(None, f"… {excess:,} more steps")]
    return steps
