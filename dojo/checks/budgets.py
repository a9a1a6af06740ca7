"""Pair each budget of a drill with the input shapes and sizes on which it is checked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from dojo.checks.context import GradingContext
from dojo.checks.spec import Budget, DrillSpec, Shape
from dojo.checks.trials import Trial
from dojo.complexity.fitting import Series
from dojo.complexity.formula import Formula, Values, parse_formula
from dojo.complexity.time_class import TimeClass
from dojo.content.stubs import get_stated_budgets
from dojo.execution.faults import DrillError, Fault
from dojo.meter.steps import StepProfile, get_step_series

type Resource = Literal["time", "space"]

FAST_RUN_STEPS = 100_000  # a run below this is cheap to repeat


@dataclass(frozen=True)
class ScalingBenchmark:
    """One budget on one shape."""

    spec: DrillSpec
    context: GradingContext
    budget: Budget
    shape: Shape
    formula: Formula
    _values: dict[int, Values] = field(default_factory=dict, init=False)

    def create_trial(self, n: int) -> Trial:
        return Trial(self.spec, self.context, self.shape, n)

    def get_values(self, n: int) -> Values:
        """Return the values of the statement's variables at size `n`."""
        if n not in self._values:
            values: dict[str, float] = dict.fromkeys(["n", *self.formula.variables], n)
            if self.budget.variables:
                case = self.create_trial(n).case
                values |= self.budget.variables(*(case.args if case else (n,)))
            self._values[n] = values
        return self._values[n]

    def get_bound(self, n: int, formula: Formula | None = None) -> float:
        """Evaluate `formula`, by default the budget, at size `n`."""
        return (formula or self.formula).evaluate(**self.get_values(n))

    def get_total_bound(self, n: int, formula: Formula | None = None) -> float:
        return self.get_bound(n, formula) * self.create_trial(n).call_count

    def build_series(self, profiles: Sequence[StepProfile]) -> list[Series]:
        """Return the mean steps per call: the total, and then each expensive built-in's."""
        sizes = [profile.n for profile in profiles]
        values = [*map(self.get_values, sizes)]
        call_counts = [self.create_trial(n).call_count for n in sizes]
        return [
            Series(sizes, values, [steps / calls for steps, calls in zip(counts, call_counts)])
            for counts in get_step_series(profiles)
        ]


class BudgetExceeded(Fault):
    def __init__(
        self,
        resource: Resource,
        headline: str,
        *notes: str,
        line: int | None,
        growth: TimeClass | None,
        profiles: Sequence[StepProfile] = (),
    ) -> None:
        super().__init__(resource, headline, *notes, line=line)
        self.growth = growth
        self.profiles = profiles
        self.fast_profiles = [p for p in profiles if p.finished and p.steps < FAST_RUN_STEPS]


def create_benchmarks(
    spec: DrillSpec, context: GradingContext, resource: Resource
) -> Iterator[ScalingBenchmark]:
    for budget in spec.time_budgets if resource == "time" else spec.space_budgets:
        stated = get_stated_budgets(spec.kata, spec.target, "any" if budget.formula else resource)
        if not stated or (budget.formula and budget.formula not in stated):
            raise DrillError(f"the statement's Budget has no O({budget.formula or '…'}) {resource}")
        formula = parse_formula(budget.formula or stated[0])
        yield from (ScalingBenchmark(spec, context, budget, shape, formula) for shape in budget.on)
