"""Show a failing interleaving: as a failure's notes, and as the dry run of `kata why`."""

from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby, takewhile
from types import FrameType

from dojo.checks.interleavings import InterleavingFailed
from dojo.checks.scenarios import ScenarioResult, compile_attempt, run_guarded
from dojo.execution.attempt import Attempt
from dojo.execution.source import Source
from dojo.grading.diagnosis import build_failure
from dojo.grading.trace_values import DEFAULT_DIGITS, ValueFormatter
from dojo.grading.tracing import TRAILING_COMMENT, Variables, format_variables, list_changes
from dojo.results import Failure, TraceStep
from dojo.scheduling.exploration import Execution
from dojo.scheduling.scheduler import Step, StepKind

_MAX_REPETITIONS = 4  # of one row between two events
_WINDOW_ROW_COUNT = 30
_CONTEXT_ROW_COUNT = 6  # before the first preemption, and at the end
_LABELS = {
    StepKind.PREEMPTED: "preempted mid-line",
    StepKind.WAITS: "waits",
    StepKind.RESUMES: "resumes",
}


@dataclass(frozen=True, eq=False)
class _Row:
    """An event, or consecutive steps of one actor on one line. An omission has no actor."""

    actor: str
    line: int | None
    text: str
    steps: list[Step]


def diagnose_interleaving(
    attempt: Attempt, failed: InterleavingFailed, *, with_steps: bool = True
) -> Failure:
    failure = build_failure(attempt.runner, failed.error, None)
    failure.call = failed.check.scenario.format_lines(failed.check.spec.target)
    failure.prints = failed.result.prints
    rows = _abridge_rows(_list_rows(attempt.source, failed.result.steps), failed.result)
    width = max((len(row.actor) for row in rows), default=0)
    # In a single thread, the calls and the expected result say enough.
    if (
        with_steps
        and rows
        and (len({row.actor for row in rows} - {""}) > 1 or failure.expected is None)
    ):
        failure.notes.append("The interleaving:")
        for actor, group in groupby(rows, lambda row: row.actor):
            for index, row in enumerate(group):
                label = "" if index else actor
                failure.notes.append(f"  {label:<{width}} {row.line or '':>4}  {row.text}")
    return failure


def trace_interleaving(attempt: Attempt, failed: InterleavingFailed) -> list[TraceStep]:
    """Replay it, and record the variables that each step changes."""
    execution = Execution(compile_attempt(attempt), failed.schedule)
    execution.scheduler.observe_step = recorder = _ChangeRecorder()
    steps = run_guarded(attempt, failed.check, execution).steps
    rows, trace = _omit_repetitions(_list_rows(attempt.source, steps)), []
    for actor, group in groupby(rows, lambda row: row.actor):
        if actor:
            trace.append(TraceStep(None, f"{actor}:", is_call=True))
        for row in group:
            changes = [change for step in row.steps for change in recorder.changes[step]]
            trace.append(TraceStep(row.line, row.text, 1, changes))
    return trace


class _ChangeRecorder:
    """It is called when a step starts, and with None when its thread is suspended."""

    def __init__(self) -> None:
        self.changes: dict[Step, list[str]] = defaultdict(list)
        self._formatter = ValueFormatter(DEFAULT_DIGITS)
        self._running: tuple[Step, FrameType, Variables] | None = None

    def __call__(self, step: Step | None, frame: FrameType | None) -> None:
        if self._running:
            last_step, last_frame, variables = self._running
            current = format_variables(last_frame, self._formatter)
            self.changes[last_step] += list_changes(variables, current)
        self._running = None
        if step and frame and frame.f_code.co_name != "<module>":
            self._running = step, frame, format_variables(frame, self._formatter)


def _list_rows(source: Source, steps: list[Step]) -> list[_Row]:
    rows = []
    # Each event is a group of its own.
    for (actor, line, _), group in groupby(steps, lambda s: (s.actor, s.line, s.text and s)):
        merged = list(group)
        first, last = merged[0].kind, merged[-1].kind
        labels = [_LABELS[first]] if first is StepKind.RESUMES else []
        labels += [_LABELS[last]] if last in (StepKind.PREEMPTED, StepKind.WAITS) else []
        text = TRAILING_COMMENT.sub("", source.get_frame(line)[1]) if line else merged[0].text
        text += f"  ({', '.join(labels)})" if labels else ""
        rows.append(_Row(actor, line or None, text, merged))
    return rows


def _omit_repetitions(rows: list[_Row]) -> list[_Row]:
    """Shorten the loops of a thread that spins or polls."""
    counts: Counter[tuple[str, int | None]] = Counter()

    def is_shown(row: _Row) -> bool:
        if not row.line:
            counts.clear()
        counts[row.actor, row.line] += 1
        return counts[row.actor, row.line] <= _MAX_REPETITIONS

    return _select_rows(rows, is_shown)


def _abridge_rows(rows: list[_Row], result: ScenarioResult) -> list[_Row]:
    """Keep the end, and a window at the first preemption, which is where a race starts."""
    rows = _omit_repetitions(rows)
    start = len(rows) - _CONTEXT_ROW_COUNT - _WINDOW_ROW_COUNT
    if result.preemption_indexes:
        later_steps = set(result.steps[result.preemption_indexes[0] :])
        earlier_rows = takewhile(lambda row: later_steps.isdisjoint(row.steps), rows)
        start = min(start, len([*earlier_rows]) - _CONTEXT_ROW_COUNT)
    start = start if start > _CONTEXT_ROW_COUNT else 0
    shown = {*rows[start : start + _WINDOW_ROW_COUNT], *rows[-2 * _CONTEXT_ROW_COUNT :]}
    return _select_rows(rows, shown.__contains__)


def _select_rows(rows: list[_Row], is_shown: Callable[[_Row], bool]) -> list[_Row]:
    selected: list[_Row] = []
    for shows_group, group in groupby(rows, is_shown):
        selected += group if shows_group else [_Row("", None, "…", [])]
    return selected
