"""Stand-ins for the slow functions that concurrent katas are given."""

from copy import copy
from dataclasses import dataclass
from math import inf

from dojo.drill.threads import record_event

SLOW_SECONDS = 100  # virtual, and longer than any timeout that stands in for synchronization


@dataclass
class Invocation:
    """`start` and `end` are logical timestamps."""

    args: tuple
    start: int
    end: float = inf
    result: object = None  # or the exception that it raised

    @property
    def argument(self):
        return self.args[0]

    def overlaps(self, other):
        return self.start < other.end and other.start < self.end


class RecordedFunction:
    """Each execution of a scenario gets its own copy, with no invocations."""

    name = ""

    def __repr__(self):
        return self.name

    def __deepcopy__(self, memo):
        duplicate = copy(self)
        duplicate.invocations = []
        return duplicate

    def start_invocation(self, *args):
        invocation = Invocation(args, record_event(f"{self._format_call(args)} starts"))
        self.invocations.append(invocation)
        return invocation

    def finish_invocation(self, invocation, result):
        """Return `result`, or raise it if it is an exception."""
        is_error = isinstance(result, Exception)
        outcome = f"raises {type(result).__name__}" if is_error else f"returns {result!r}"
        invocation.end = record_event(f"{self._format_call(invocation.args)} {outcome}")
        invocation.result = result
        if is_error:
            raise result
        return result

    def _format_call(self, args):
        return f"{self.name}({', '.join(map(repr, args))})"
