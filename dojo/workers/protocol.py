"""The jobs that a worker runs, and the messages that it sends to its parent.

The job implementations are imported lazily, so the parent loads neither pytest nor Hypothesis.
"""

from abc import ABC, abstractmethod
from dataclasses import astuple, dataclass, replace
from multiprocessing.reduction import ForkingPickler

from dojo.content.catalog import Kata
from dojo.execution.source import Source
from dojo.results import ALL_STAGES, CallResult, Contrast, Explanation, Failure, Repair, Verdict
lazy from dojo.grading.conditions.contrast import find_contrast
lazy from dojo.grading.custom_call import run_custom_call, run_sample_call
lazy from dojo.grading.doctests import run_doctests
lazy from dojo.grading.grader import Grader
lazy from dojo.grading.own_test_runner import run_own_tests
lazy from dojo.grading.profiling_jobs import (
    compare_functions,
    measure_file,
    profile_attempt,
)
lazy from dojo.grading.repair import find_repair, trace_failure
lazy from dojo.results import Agreement, AttemptProfile, FunctionProfile, OwnTestOptions, OwnTestRun

# Markers in the crash log. A crash before JOB_STARTED cannot be the attempt's fault.
JOB_STARTED = "The job has started."
EXIT_CALLED = "os._exit"

# Send a source without its cached syntax tree.
ForkingPickler.register(Source, lambda source: (Source, astuple(source)))


@dataclass(frozen=True)
class KataJob[Result](ABC):
    """A job that needs the kata's drill."""

    kata: Kata
    source: Source

    @abstractmethod
    def run(self, grader: Grader) -> Result: ...


@dataclass(frozen=True)
class FileJob[Result](ABC):
    """A job on any Python file."""

    source: Source

    @abstractmethod
    def run(self) -> Result: ...


type Job[Result] = KataJob[Result] | FileJob[Result]


@dataclass(frozen=True)
class GradeJob(KataJob[Verdict]):
    stages: tuple[str, ...] = ALL_STAGES
    shrink: bool = True

    def run(self, grader: Grader) -> Verdict:
        return grader.grade(self.source, self.stages, shrink=self.shrink)


class TraceJob(KataJob[Explanation]):
    def run(self, grader: Grader) -> Explanation:
        return trace_failure(grader, self.source)


class RepairJob(KataJob[Repair | None]):
    def run(self, grader: Grader) -> Repair | None:
        return find_repair(grader, self.source)


class ContrastJob(KataJob[Contrast]):
    def run(self, grader: Grader) -> Contrast:
        return find_contrast(grader, self.source)


@dataclass(frozen=True)
class CustomCallJob(KataJob[CallResult]):
    call: str
    check: bool

    def run(self, grader: Grader) -> CallResult:
        return run_custom_call(grader, self.source, self.call, self.check)


class SampleCallJob(KataJob[CallResult | None]):
    def run(self, grader: Grader) -> CallResult | None:
        return run_sample_call(grader, self.source)


class DoctestJob(FileJob[Failure | None]):
    def run(self) -> Failure | None:
        return run_doctests(self.source)


class ProfileAttemptJob(KataJob["AttemptProfile"]):
    def run(self, grader: Grader) -> AttemptProfile:
        return profile_attempt(grader, self.source)


@dataclass(frozen=True)
class ProfileFileJob(FileJob["tuple[list[FunctionProfile], list[Failure | str]]"]):
    function: str = ""
    expressions: tuple[str, ...] = ()

    def run(self) -> tuple[list[FunctionProfile], list[Failure | str]]:
        return measure_file(self.source, self.function, self.expressions)


@dataclass(frozen=True)
class OwnTestJob(FileJob["OwnTestRun"]):
    kata: Kata
    options: OwnTestOptions

    def run(self) -> OwnTestRun:
        return run_own_tests(self.kata, self.source, self.options)


@dataclass(frozen=True)
class CompareJob(FileJob["Agreement | tuple[Failure, Source]"]):
    function: str
    other: tuple[Source, str]
    expressions: tuple[str, ...]
    any_order: bool

    def run(self) -> Agreement | tuple[Failure, Source]:
        return compare_functions(
            self.source, self.function, self.other, self.expressions, self.any_order
        )


class JobAborted(Exception):
    """The attempt prevented a result: it crashed, exceeded a limit or failed to compile."""

    def __init__(self, failure: Failure, levels_passed: int = 0) -> None:
        super().__init__(failure, levels_passed)
        self.failure = failure
        self.levels_passed = levels_passed

    def build_verdict(self, kata: Kata) -> Verdict:
        verdict = Verdict.failing(kata.name, self.failure)
        return replace(verdict, levels_passed=self.levels_passed, level_count=kata.level_count)


@dataclass(frozen=True)
class EarlyVerdict:
    """A failing verdict, sent before its input is shrunk. Another message follows."""

    verdict: Verdict


@dataclass(frozen=True)
class Returned[Result]:
    result: Result


@dataclass(frozen=True)
class Raised:
    error: Exception


type Message[Result] = EarlyVerdict | Returned[Result] | Raised
