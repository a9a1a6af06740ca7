"""The calls that threads made on an object, and whether a sequential model explains them."""

from dataclasses import dataclass
from math import inf
from types import FunctionType
from typing import Any

from dojo.checks.spec import DrillSpec
from dojo.execution.faults import Fault
from dojo.results import Cause
from dojo.values.calls import Call
from dojo.values.comparison import is_equal
from dojo.values.formatting import show


class WouldBlock(Exception):
    """A model raises this, with no change to its state, where the real call has to wait."""


@dataclass(eq=False)
class Operation:
    """One call. `start` and `end` are logical timestamps."""

    call: Call
    thread_name: str
    start: int
    end: float = inf
    result: Any = None  # or the exception that it raised
    blocked_line: int | None = None
    is_blocked_on_lock: bool = False  # as opposed to waiting for a notification

    @property
    def is_finished(self) -> bool:
        return self.end < inf

    def overlaps(self, other: Operation) -> bool:
        return self.start < other.end and other.start < self.end

    def __str__(self) -> str:
        return format_call(self.call)


type History = list[Operation]  # by start; the first is the constructor or the function


def format_call(call: Call) -> str:
    arguments = (show(each) if type(each) is FunctionType else repr(each) for each in call.args)
    return f"{call.name}({', '.join(arguments)})"


def describe_result(result: Any) -> str:
    if isinstance(result, BaseException):
        return f"raises {type(result).__name__}"
    return "returns" if result is None else f"returns {show(result, 100)}"


def build_blocked_fault(operation: Operation, *notes: str) -> Fault:
    cause = "deadlock" if operation.is_blocked_on_lock else "deadlock or lost wake-up"
    headline = f"{cause}: {operation} never returns"
    fault = Fault("time", headline, *notes, line=operation.blocked_line)
    fault.failure.cause = Cause.NONTERMINATION
    return fault


def expect_finished(history: History) -> None:
    for operation in history:
        if not operation.is_finished:
            raise build_blocked_fault(operation)


def check_linearizable(spec: DrillSpec, history: History) -> None:
    """Check that `spec.oracle` gives the same results in some order of the finished calls.

    The order must keep any two calls that did not overlap, and leave the other calls blocked.
    """
    search = _LinearizationSearch(spec, history)
    if search.extend_order([]):
        return
    if search.unblocked:
        raise build_blocked_fault(search.unblocked)
    _, operation, expected = search.closest_mismatch
    if isinstance(operation.result, BaseException) and not isinstance(
        operation.result, spec.raises
    ):
        raise operation.result
    expectation = "blocks" if isinstance(expected, WouldBlock) else describe_result(expected)
    if len({each.thread_name for each in history[1:]}) == 1:
        headline = f"wrong answer from {operation}"
    else:
        headline = "race condition: no sequential order of the calls gives these results"
    got = describe_result(operation.result)
    raise Fault("answer", headline, expected=f"{operation} {expectation}", got=f"{operation} {got}")


class _LinearizationSearch:
    """Backtracking. Replaying a short prefix is faster than copying the model."""

    def __init__(self, spec: DrillSpec, history: History) -> None:
        self._spec = spec
        self._constructor, *operations = history
        self._finished = sorted((o for o in operations if o.is_finished), key=lambda o: o.end)
        self._blocked = [operation for operation in operations if not operation.is_finished]
        self.unblocked: Operation | None = None  # one that the model would have completed
        self.closest_mismatch: tuple[int, Operation, Any] = (-1, self._constructor, None)

    def extend_order(self, order: History) -> bool:
        remaining = [operation for operation in self._finished if operation not in order]
        if not remaining:
            for operation in self._blocked:
                if not isinstance(self._run_model(order, operation), WouldBlock):
                    self.unblocked = self.unblocked or operation
                    return False
            return True
        for operation in remaining:
            if operation.start > remaining[0].end:
                continue
            expected = self._run_model(order, operation)
            if not self._is_expected(operation, expected):
                if len(order) > self.closest_mismatch[0]:
                    self.closest_mismatch = len(order), operation, expected
            elif self.extend_order([*order, operation]):
                return True
        return False

    def _run_model(self, order: History, last: Operation) -> Any:
        model = self._spec.oracle(*self._constructor.call.args)
        tolerated: tuple[type[Exception], ...] = (WouldBlock, *self._spec.raises)
        for operation in (*order, last):
            try:
                result = getattr(model, operation.call.name)(*operation.call.args)
            except tolerated as error:
                result = error
        return result

    def _is_expected(self, operation: Operation, expected: Any) -> bool:
        if isinstance(expected, Exception) or isinstance(operation.result, BaseException):
            return isinstance(expected, Exception) and isinstance(operation.result, type(expected))
        is_compared = self._spec.returns_value(operation.call.name)
        return not is_compared or is_equal(operation.result, expected)
