"""Choose the property, or the pair of them, that best separates failing from passing inputs.

A set of inputs is an int, with one bit for each.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import exp, log

_MIN_FAILING_COUNT = 3
_MIN_PASSING_COUNT = 20
_MAX_PASSING_RATE = 0.45  # at the sizes of the failing inputs
_MAX_P_VALUE = 1e-6  # strict, since hundreds of properties are tried on correlated inputs
_PAIR_FACTOR = 0.5  # a second property must at least halve the passing rate
_MAX_PAIRED_COUNT = 25
_MAX_UNPAIRED_RATE = 0.05  # a property this rare needs no second one
_MOSTLY_COVERAGE = 0.85  # of the failing inputs
_MOSTLY_MAX_PASSING_RATE = 0.3
_SUFFICIENT_COVERAGE = 0.5
_SUFFICIENT_MAX_PASSING_RATE = 0.1
_BASE_CASE_SUFFIXES = (" is None", " is empty", " is 0", " is 1", " has length 1", " count of 1")


@dataclass(frozen=True)
class Observation:
    properties: Sequence[str]
    size: int
    is_failing: bool


def select_condition(observations: Sequence[Observation]) -> str | None:
    """Describe a condition that holds for `observations[0]`, which is the reported failure."""
    table = _Table(observations)
    if table.passing_count < _MIN_PASSING_COUNT:
        return None
    if observations[0].size <= 1 and (base_case := table.describe_base_case()):
        return base_case
    if table.failing_count < _MIN_FAILING_COUNT:
        return None
    return (
        table.describe_necessary("only", 1, _MAX_PASSING_RATE)
        or table.describe_necessary("mostly", _MOSTLY_COVERAGE, _MOSTLY_MAX_PASSING_RATE)
        or table.describe_sufficient()
    )


def _format_share(count: int, total: int) -> str:
    if count == 0:
        return "none"
    return "under 1%" if 100 * count < total else f"{count / total:.0%}"


class _Table:
    def __init__(self, observations: Sequence[Observation]) -> None:
        self._inputs_by_property = dict.fromkeys(observations[0].properties, 0)
        self._failing = self._passing = 0
        inputs_by_size: dict[int, int] = defaultdict(int)
        for index, observation in enumerate(observations):
            bit = 1 << index
            for clause in self._inputs_by_property.keys() & observation.properties:
                self._inputs_by_property[clause] |= bit
            inputs_by_size[observation.size.bit_length()] |= bit
            self._failing |= bit * observation.is_failing
            self._passing |= bit * (not observation.is_failing)
        self.failing_count = self._failing.bit_count()
        self.passing_count = self._passing.bit_count()
        # Each size class's failing count, and the passing inputs that it is compared with.
        self._strata: list[tuple[int, int]] = []
        controls = 0
        for _, inputs in sorted(inputs_by_size.items(), reverse=True):
            controls = inputs & self._passing or controls
            self._strata.append(((inputs & self._failing).bit_count(), controls))

    def describe_base_case(self) -> str | None:
        """A base case has too few inputs for a significance test, so it must match exactly."""
        for clause, inputs in self._inputs_by_property.items():
            if clause.endswith(_BASE_CASE_SUFFIXES) and inputs == self._failing:
                return self._format_condition("only when", [clause])
        return None

    def describe_necessary(self, adverb: str, min_coverage: float, max_rate: float) -> str | None:
        def is_covering(clauses: Iterable[str]) -> bool:
            return self._count_failing(clauses) >= min_coverage * self.failing_count

        singles = [(each,) for each in self._inputs_by_property if is_covering([each])]
        singles.sort(key=self._estimate_rate)
        if not singles:
            return None
        best: tuple[str, ...] = singles[0]
        pairs = (a + b for a, b in combinations(singles[:_MAX_PAIRED_COUNT], 2))
        if pair := min(filter(is_covering, pairs), key=self._estimate_rate, default=None):
            ratio = self._estimate_rate(pair) / self._estimate_rate(best)
            is_needed = self._estimate_rate(best) > _MAX_UNPAIRED_RATE
            if is_needed and ratio <= _PAIR_FACTOR and self._is_significant(pair, ratio):
                best = pair
        rate = self._estimate_rate(best)
        passing_count = (self._select_inputs(best) & self._passing).bit_count()
        is_rare = max(rate, passing_count / self.passing_count) <= max_rate
        if not is_rare or not self._is_significant(best, rate):
            return None
        return self._format_condition(f"{adverb} when", best)

    def describe_sufficient(self) -> str | None:
        """With several faults, no property is common to all failures, but one may imply failure."""
        singles = [
            (clause,)
            for clause, inputs in self._inputs_by_property.items()
            if not inputs & self._passing
        ]
        best = max(singles, key=self._count_failing, default=None)
        if not best or self._count_failing(best) < _SUFFICIENT_COVERAGE * self.failing_count:
            return None
        rate = self._estimate_rate(best)
        if rate > _SUFFICIENT_MAX_PASSING_RATE or not self._is_significant(best, rate):
            return None
        return self._format_condition("whenever", best)

    def _format_condition(self, conjunction: str, clauses: Sequence[str]) -> str:
        passing_count = (self._select_inputs(clauses) & self._passing).bit_count()
        return (
            f"Fails {conjunction} {' and '.join(clauses)}: "
            f"{self._count_failing(clauses):,} of {self.failing_count:,} failing inputs, "
            f"and {_format_share(passing_count, self.passing_count)} of the passing ones."
        )

    def _select_inputs(self, clauses: Iterable[str]) -> int:
        inputs = self._failing | self._passing
        for clause in clauses:
            inputs &= self._inputs_by_property[clause]
        return inputs

    def _count_failing(self, clauses: Iterable[str]) -> int:
        return (self._select_inputs(clauses) & self._failing).bit_count()

    def _estimate_rate(self, clauses: Iterable[str]) -> float:
        """The share of passing inputs that satisfy `clauses`, at the sizes of the failing ones.

        Thus a property that merely comes with size has a rate near 1. One satisfying input is
        added to each size class, so that a class with few passing inputs is weak evidence.
        """
        inputs = self._select_inputs(clauses)
        total = sum(
            weight * ((inputs & controls).bit_count() + 1) / (controls.bit_count() + 1)
            for weight, controls in self._strata
        )
        return total / self.failing_count

    def _is_significant(self, clauses: Iterable[str], rate: float) -> bool:
        """Whether so many failing inputs are unlikely to satisfy `clauses` by chance at `rate`."""
        count, total = self._count_failing(clauses), self.failing_count
        if count <= rate * total:
            return False
        # The Chernoff bound on the binomial tail.
        terms = ((count, rate), (total - count, 1 - rate))
        return exp(sum(k * log(p * total / k) for k, p in terms if k)) < _MAX_P_VALUE
