"""The state of one test on one attempt, and the exception by which a check fails."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from dojo.checks.cases import Case
from dojo.execution.attempt import Attempt
from dojo.execution.faults import ATTEMPT_ERRORS, DrillError, Fault, StubCalled
from dojo.execution.restrictions import build_restriction_failure, is_restricted
from dojo.execution.runner import CallExecutor, Limits
from dojo.results import Measured, Remark, RemarkKind
from dojo.values.calls import Call, Run


@dataclass(eq=False)
class CheckFailed(Exception):
    """Wraps `error` with the run that a report shows, and the case that shrinking starts from."""

    error: BaseException
    run: Run | None = None
    case: Case | None = None


@contextmanager
def attach_run(run: Run | None, case: Case | None = None) -> Iterator[None]:
    """Wrap an exception in `CheckFailed`. When nested, the innermost `run` is kept."""
    try:
        yield
    except StubCalled, DrillError:
        raise
    except CheckFailed as failed:
        failed.case = case or failed.case
        raise
    except ATTEMPT_ERRORS as error:
        raise CheckFailed(error, run, case) from error


@dataclass(eq=False)
class GradingContext:
    attempt: Attempt
    remarks: list[Remark] = field(default_factory=list)
    measured: list[Measured] = field(default_factory=list)
    called_members: set[str] = field(default_factory=set)
    input_count: int = 0  # that have passed
    budget_step_count: int = 0  # summed over the budgets, each at its largest size

    def run_calls(
        self, *calls: Call, limits: Limits | None = None, executor: CallExecutor | None = None
    ) -> Run:
        """Execute `calls` on the attempt. An exception that it raises is stored in the `Run`."""
        attempt = self.attempt
        executor = executor or attempt.runner.create_executor(attempt.code)
        run = attempt.runner.run(executor, calls, limits or attempt.limits)
        if attempt.is_raised_by_stub(run.error):
            raise StubCalled
        self.called_members.update(run.members)
        self._check_restrictions(run)
        return run

    def add_remark(self, kind: RemarkKind, message: str, line: int | None = None) -> None:
        self.remarks.append(Remark(kind, message, line))

    def _check_restrictions(self, run: Run) -> None:
        """Catch aliases that resolve only at run time, such as `getattr(items, "sort")`."""
        kata = self.attempt.kata
        for name, line in self.attempt.runner.program.step_counter.called_builtins.items():
            if kata.off_limits and is_restricted(kata, name):
                failure = build_restriction_failure(kata, name)
                raise CheckFailed(
                    Fault("shortcut", failure.headline, *failure.notes, line=line), run
                )
