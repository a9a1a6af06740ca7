"""The results of grading, explaining and profiling, as plain data."""

from dataclasses import asdict, dataclass, field, replace
from enum import StrEnum, auto
from typing import Any, Literal

FailureKind = Literal["answer", "error", "time", "space", "method", "shortcut"]
RemarkKind = Literal[
    "time", "space", "guard", "recursion", "argument", "result", "library", "import"
]
Outcome = Literal["solved", "failing", "todo"]
CheckStatus = Literal["passed", "failed", "unwritten", "unchecked"]

# A drill's tests run in this order, cheapest first. The keys are pytest marks.
STAGES = {
    "examples": "examples",
    "edges": "edge cases",
    "answers": "answers",
    "method": "method",
    "budget": "budget",
    "large": "large input",
    "search": "search",
}
ALL_STAGES = (*STAGES, "remarks")
EXPONENTIAL_CLASS = "exponential"  # the only class in `Measured` that is not a formula


class Cause(StrEnum):
    """Refines a failure's kind where control flow depends on it."""

    NONTERMINATION = auto()  # stopped at the step limit or the timeout, as opposed to too slow
    UNIMPLEMENTED = auto()


# Journals written before `Failure.cause` existed record it only as a prefix of the headline.
_CAUSES_BY_STORED_PREFIX = {
    "never finishes": Cause.NONTERMINATION,
    "not written yet": Cause.UNIMPLEMENTED,
}


@dataclass
class Failure:
    """Journals and the JSON output contain these field names."""

    kind: FailureKind
    headline: str
    line: int | None = None
    call: list[str] = field(default_factory=list)  # lines of Python that reproduce it
    expected: str | None = None
    got: str | None = None
    frames: list[tuple[int, str]] = field(default_factory=list)  # (line, its text), innermost last
    notes: list[str] = field(default_factory=list)
    prints: str = ""
    drawing: list[str] = field(default_factory=list)  # of a tree among the arguments
    by_the_clock: bool = False  # depends on machine load, so it is never cached
    cause: Cause | None = None

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Failure:
        fields = {key: value for key, value in data.items() if key != "message"}
        fields.setdefault("cause", _CAUSES_BY_STORED_PREFIX.get(data["headline"].partition(":")[0]))
        fields["cause"] = fields["cause"] and Cause(fields["cause"])
        return cls(**fields)

    @property
    def is_too_slow(self) -> bool:
        return self.kind == "time" and self.cause is not Cause.NONTERMINATION

    @property
    def comparison(self) -> list[str]:
        sides = {"expected": self.expected, "got": self.got}
        return [f"{label:<9} {value}" for label, value in sides.items() if value is not None]

    @property
    def message(self) -> str:
        return "\n".join([self.headline, *self.call, *self.comparison, *self.notes])


@dataclass(frozen=True)
class Remark:
    """What an interviewer would mention, but not fail you for."""

    kind: RemarkKind
    message: str
    line: int | None = None


@dataclass(frozen=True)
class Measured:
    """A function's complexity, such as `n log n`, or None if it is undetermined."""

    function: str
    time: str | None
    space: str | None


@dataclass(frozen=True)
class FailedTest:
    name: str
    failure: Failure
    fails_reference: bool  # then the test is wrong


@dataclass(frozen=True)
class OwnTestReport:
    """The results of the learner's own tests. They never change a verdict."""

    passed_count: int
    failed: list[FailedTest]
    unrun_count: int  # those after a test that never finishes
    is_aborted: bool = False  # a test blocked or crashed the process, so the counts are unknown


@dataclass
class Verdict:
    name: str
    verdict: Outcome
    failures: list[Failure] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    measured: list[Measured] = field(default_factory=list)
    stages: dict[str, CheckStatus] = field(default_factory=dict)
    functions: dict[str, CheckStatus] = field(default_factory=dict)
    own_tests: OwnTestReport | None = None  # only for output: a stored verdict has none
    steps: int = 0  # over the budget checks, at their large sizes
    input_count: int = 0  # the inputs that passed
    levels_passed: int = 0
    level_count: int = 1
    is_final: bool = True  # False while a smaller failing input is being searched for

    @classmethod
    def failing(cls, name: str, failure: Failure) -> Verdict:
        return cls(name, "failing", [failure])

    @property
    def is_only_unfinished(self) -> bool:
        return all(failure.cause is Cause.UNIMPLEMENTED for failure in self.failures)

    def is_level_unlocked(self, levels_before: int | None) -> bool:
        """Whether the level after those that pass is one that the learner has yet to see.

        If `levels_before` is unknown, that is a level none of whose functions is written.
        """
        if not 0 < self.levels_passed < self.level_count:
            return False
        if levels_before is None:
            return self.is_only_unfinished and set(self.functions.values()) == {"unwritten"}
        return self.levels_passed > levels_before

    def to_json(self) -> dict[str, Any]:
        data = asdict(self)
        del data["is_final"]
        for entry, failure in zip(data["failures"], self.failures):
            entry["message"] = failure.message
        return data

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Verdict:
        return replace(
            cls(**data),
            failures=[Failure.from_json(entry) for entry in data["failures"]],
            # Verdicts stored by 0.1.0 lack these two keys.
            remarks=[Remark(**entry) for entry in data.get("remarks", [])],
            measured=[Measured(**entry) for entry in data.get("measured", [])],
        )


@dataclass(frozen=True)
class TraceStep:
    """One row of a dry run. `line` is None for a function call or for omitted steps."""

    line: int | None
    code: str
    depth: int = 0
    changes: list[str] = field(default_factory=list)
    is_call: bool = False


@dataclass(frozen=True)
class Repair:
    """A small edit that makes the answers pass, together with `second` if there is one."""

    line: int
    code: str  # the text of `line`
    old: list[str]
    new: list[str]
    second: Repair | None = None  # on a later line


@dataclass(frozen=True)
class Contrast:
    """What separates the failing inputs from the passing ones."""

    condition: str | None = None
    passing_call: list[str] | None = None  # lines of Python; the nearest input that passes


@dataclass(frozen=True)
class Explanation:
    verdict: Verdict
    steps: list[TraceStep] = field(default_factory=list)
    repair: Repair | None = None
    contrast: Contrast = Contrast()


@dataclass(frozen=True)
class CallResult:
    """The result of a call that the learner typed."""

    call: list[str]
    results: list[str]  # of the last lines of `call`, or of none if it raised
    drawing: list[str]  # of a tree that is the result, or else an argument
    prints: str
    is_allowed: bool
    is_checked: bool
    failure: Failure | None


@dataclass(frozen=True)
class StepCurve:
    """Steps against n on one shape of input."""

    function: str
    shape: str
    steps: dict[int, int]
    by_line: dict[int, int]  # at the largest n


@dataclass(frozen=True)
class ComplexityClass:
    name: str  # such as "n²"
    json_name: str  # such as "n^2"


@dataclass(frozen=True)
class FunctionProfile:
    """The worst case of a function that belongs to no kata."""

    function: str
    time: ComplexityClass | None
    space: ComplexityClass | None
    curve: StepCurve
    example: list[str]  # a small call of that shape
    peak_space_shape: str  # the shape that takes the most space
    notes: list[str]


@dataclass(frozen=True)
class BudgetResult:
    """An attempt's step counts against one budget, on one input shape."""

    curve: StepCurve
    budget: str
    allowed: dict[int, float]
    reference: dict[int, int]
    is_within_budget: bool
    observed_growth: str | None  # only if it exceeds the budget


@dataclass(frozen=True)
class Agreement:
    """Two functions returned the same results."""

    input_count: int
    skipped_count: int  # inputs on which the trusted function fails


@dataclass(frozen=True)
class AttemptProfile:
    budget_results: list[BudgetResult]
    measured: list[Measured]
    failures: list[Failure]


@dataclass(frozen=True)
class OwnTestOptions:
    """How to run the learner's own tests."""

    substitute_text: str | None = None  # the code to test, in place of the learner's answer
    answer_text: str | None = None  # of the module `katas.NAME`; the stub by default
    package_path: tuple[str, ...] = ()  # the `__path__` of the package `katas`
    names: frozenset[str] | None = None  # of the tests to run; all by default
    iteration_limit: int = 30_000_000  # loop iterations and calls, for each test
    stops_at_hang: bool = False
    stops_at_failure: bool = False


@dataclass(frozen=True)
class OwnTestResult:
    name: str
    failure: Failure | None
    iteration_count: int = 0
    is_black_box: bool = False  # it called a substitute, and only as the statement allows


@dataclass(frozen=True)
class OwnTestRun:
    results: list[OwnTestResult]
    unrun_count: int = 0
    is_aborted: bool = False  # then its only result is the cause


@dataclass(frozen=True)
class FaultCoverage:
    """How many of a kata's known faults the learner's tests catch."""

    reference: OwnTestReport
    fault_count: int
    missed: list[str]  # the names of the attempts

    @property
    def caught_count(self) -> int:
        return self.fault_count - len(self.missed)
