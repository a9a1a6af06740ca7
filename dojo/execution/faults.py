"""The exceptions by which a drill or the runner reports a failure."""

from dojo.meter.steps import StepLimitReached
from dojo.results import Cause, Failure, FailureKind

RNG_NOTE = "All randomness must come from `rng`."
# Checking a result may run its own methods, outside the guard.
ATTEMPT_ERRORS = (Exception, StepLimitReached, SystemExit)


class Fault(AssertionError):
    """Raise this in a drill for a failure of any kind; a plain `assert` means a wrong answer."""

    def __init__(
        self,
        kind: FailureKind,
        headline: str,
        *notes: str,
        expected: str | None = None,
        got: str | None = None,
        line: int | None = None,
    ) -> None:
        super().__init__(headline)
        self.failure = Failure(kind, headline, line, [], expected, got, notes=list(notes))


class StepLimitExceeded(Fault):
    """A call was stopped at the step limit."""

    def __init__(self, line: int | None) -> None:
        headline = "never finishes: an infinite loop, or far too much work"
        super().__init__("time", headline, "It was stopped at the step limit.", line=line)
        self.failure.cause = Cause.NONTERMINATION


class StubCalled(Exception):
    """The function that was called is still a stub."""


class MemberMissing(NotImplementedError):
    """Raised in place of a function that a later level adds, and that the file lacks so far."""


class DrillError(Exception):
    """The drill is at fault, and not the attempt."""
