"""`Drill`: a subclass declares facts about a function or a class, and inherits its tests."""

from collections.abc import Iterable, Mapping, Sequence
from inspect import getfile, isfunction
from pathlib import Path
from typing import Any, ClassVar

import pytest

from dojo.checks import answers, budget_stage, remarks, search
from dojo.checks.cases import Case, get_cases
from dojo.checks.recorder import CallRecorder
from dojo.checks.spec import Budget, DrillSpec, Shape
from dojo.content import catalog, stubs
from dojo.drill import stage
from dojo.generators.strategies import Strategy
from dojo.values.calls import Call, Run
lazy from dojo.checks.gradients import check_gradients

_SPECS: dict[type, DrillSpec] = {}  # pytest creates an instance for each test


class Drill:
    """docs/drills.md explains each fact."""

    level: ClassVar[int] = 1
    function: ClassVar[str] = ""
    inputs: ClassVar[Strategy | None] = None
    draws: ClassVar[int] = 100
    edges: ClassVar[Mapping[str, Any]] = {}
    oracle: ClassVar[Any] = None
    canonical: ClassVar[Any] = None
    tolerance: ClassVar[float] = 0
    check: ClassVar[Any] = None
    differentiable: ClassVar[bool | Sequence[str]] = False
    in_place: ClassVar[bool] = False
    may_change: ClassVar[bool] = False
    raises: ClassVar[Any] = ()
    malformed: ClassVar[Mapping[str, Any]] = {}
    step_limit: ClassVar[float | None] = None
    time: ClassVar[Budget | Sequence[Budget]] = ()
    space: ClassVar[Budget | Sequence[Budget]] = ()
    best_time: ClassVar[str] = ""
    least_space: ClassVar[str] = ""
    large: ClassVar[Mapping[Shape, int]] = {}

    kata: CallRecorder  # available in tests and in `check`

    @classmethod
    def get_spec(cls) -> DrillSpec:
        if cls not in _SPECS:
            _SPECS[cls] = _build_spec(cls)
        return _SPECS[cls]

    @property
    def target(self) -> str:
        """The name of the function or class under test."""
        return self.get_spec().target

    def allows(self, *args: Any) -> bool:
        return True

    def samples(self) -> Iterable[Any]:
        return ()

    def call(self, *args: Any) -> Call:
        return Call(self.target, *args)

    def outcome(self, run: Run) -> Any:
        return run.after[0] if self.in_place else run.result

    def reference(self, *args: Any) -> Any:
        return Case(self.get_spec(), args).expected_outcome

    def verify(self, *args: Any) -> None:
        """Check one more case, from a plain test."""
        case = get_cases(self.get_spec()).create_small_case(args)
        answers.verify_case(self.kata.grading_context, case)

    @stage.examples
    def test_examples(self) -> None:
        answers.check_examples(self.get_spec(), self.kata.grading_context)

    @stage.edges
    def test_edges(self) -> None:
        answers.check_edges(self.get_spec(), self.kata.grading_context)

    @stage.answers
    def test_answers(self) -> None:
        answers.check_answers(self.get_spec(), self.kata.grading_context)

    @stage.answers
    def test_torch_gradient_flow(self) -> None:
        if self.kata.grading_context.attempt.uses_torch:
            check_gradients(self.get_spec(), self.kata.grading_context)

    @stage.budget
    def test_budgets(self) -> None:
        budget_stage.check_budgets(self.get_spec(), self.kata.grading_context)

    @stage.large
    def test_large_inputs(self) -> None:
        budget_stage.check_large_inputs(self.get_spec(), self.kata.grading_context)

    @stage.search
    def test_search(self) -> None:
        search.search_counterexample(self.get_spec(), self.kata.grading_context)

    @stage.remarks
    def test_remarks(self) -> None:
        remarks.collect_remarks(self.get_spec(), self.kata.grading_context)

    @pytest.fixture(autouse=True)
    def _store_recorder(self, kata: CallRecorder) -> None:
        self.kata = kata


def is_test_applicable(drill: type[Drill], test_name: str) -> bool:
    """Whether `drill` declares the facts that its test `test_name` needs."""
    required_facts = {
        Drill.test_edges: drill.edges,
        Drill.test_answers: drill.inputs is not None or drill.samples is not Drill.samples,
        Drill.test_torch_gradient_flow: drill.differentiable,
        Drill.test_budgets: drill.time or drill.space,
        Drill.test_large_inputs: drill.large,
    }
    return bool(required_facts.get(getattr(drill, test_name), True))


def _build_spec(drill: type[Drill]) -> DrillSpec:
    kata = catalog.find_kata_by_drill(Path(getfile(drill))).get_level(drill.level)
    public_names = stubs.list_public_names(kata)
    class_name = drill.__name__.removeprefix("Test").lower()
    matches = [name for name in public_names if name.replace("_", "").lower() == class_name]
    instance = drill()

    def check(recorder: CallRecorder, *args: Any) -> None:
        checker = drill()
        checker.kata = recorder
        checker.check(*args)

    return DrillSpec(
        kata=kata,
        name=drill.__name__,
        target=drill.function or [*matches, *public_names][0],
        inputs=drill.inputs,
        draw_count=drill.draws,
        edges=drill.edges,
        generate_samples=instance.samples,
        allows=None if drill.allows is Drill.allows else instance.allows,
        oracle=_get_function(instance, "oracle"),
        canonical=_get_function(instance, "canonical"),
        tolerance=drill.tolerance,
        check=check if drill.check else None,
        differentiable=drill.differentiable,
        build_call=instance.call,
        get_outcome=instance.outcome,
        has_custom_call=drill.call is not Drill.call,
        has_custom_outcome=drill.outcome is not Drill.outcome,
        is_concurrent=hasattr(drill, "scenarios"),
        in_place=drill.in_place,
        may_change=drill.may_change,
        raises=drill.raises if isinstance(drill.raises, tuple) else (drill.raises,),
        malformed=drill.malformed,
        step_limit=drill.step_limit,
        time_budgets=[drill.time] if isinstance(drill.time, Budget) else drill.time,
        space_budgets=[drill.space] if isinstance(drill.space, Budget) else drill.space,
        best_time=drill.best_time,
        least_space=drill.least_space,
        large=drill.large,
    )


def _get_function(instance: Drill, name: str) -> Any:
    """Return attribute `name`, bound only if its first parameter is `self`."""
    attribute = getattr(type(instance), name)
    is_method = isfunction(attribute) and attribute.__code__.co_varnames[:1] == ("self",)
    return getattr(instance, name) if is_method else attribute
