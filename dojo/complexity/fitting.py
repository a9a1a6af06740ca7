"""Fit formulas to series of measurements, and detect when the series cannot separate them."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations
from math import inf, isclose, log
from typing import NamedTuple

from dojo.complexity.formula import Formula, Values

MAX_SMALL_SIZE = 128  # up to here, a lower-order term is indistinguishable from a log factor
_MIN_LOG_RATIO = 0.3  # of a variable's last value to its first; below it, the variable is fixed
_TOLERANCE = 0.25


class Series(NamedTuple):
    """The measurements on one input shape, by increasing size."""

    sizes: Sequence[int]
    values: Sequence[Values]  # of the variables, which include n
    counts: Sequence[float]

    def get_bounds(self, formula: Formula) -> list[float]:
        return [formula.evaluate(**values) for values in self.values]

    def get_growth_ratio(self, formula: Formula) -> float:
        return formula.evaluate(**self.values[-1]) / formula.evaluate(**self.values[0])

    def get_log_ratio(self, variable: str) -> float:
        first, last = (max(self.values[index].get(variable, 1), 1) for index in (0, -1))
        return log(last / first)

    def is_growing(self, variable: str) -> bool:
        return self.get_log_ratio(variable) > _MIN_LOG_RATIO


type BoundTest = Callable[[Formula, Series], bool]


def find_tightest_bound(
    formulas: Iterable[Formula], series: Sequence[Series], is_bound: BoundTest
) -> Formula | None:
    """Return the slowest-growing formula that bounds every series; in a near tie, the first."""
    best, best_score = None, inf
    for formula in formulas:
        if all(each.values[0].keys() >= set(formula.variables) for each in series):
            log_ratios = [log(each.get_growth_ratio(formula)) for each in series]
            score = max(log_ratios) + sum(log_ratios) / len(log_ratios)
            if score < best_score - 0.2 and all(is_bound(formula, each) for each in series):
                best, best_score = formula, score
    return best


def has_fixed_variable(variables: Iterable[str], series: Sequence[Series]) -> bool:
    """Whether one of `variables` grows in no series, so that its exponent was not measured."""
    return not all(any(each.is_growing(name) for each in series) for name in variables)


def is_independent_of(name: str, formula: Formula, series: Sequence[Series]) -> bool:
    """Whether the variable `name` differs between two series while counts / `formula` does not."""
    points = [
        (values[-1][name], max(counts[-1], 1) / formula.evaluate(**values[-1]))
        for _, values, counts in series
    ]
    (low, low_quotient), (high, high_quotient) = min(points), max(points)
    log_ratio = log(max(high, 1) / max(low, 1))
    return log_ratio > _MIN_LOG_RATIO and log(high_quotient / low_quotient) < _TOLERANCE * log_ratio


def is_sum_or_product_unknown(formula: Formula, series: Sequence[Series]) -> bool:
    """If a variable only ever grows alone, n + d and n·d give the same measurements."""
    groups = [set(filter(each.is_growing, formula.variables)) for each in series]
    paired = {name for group in groups if len(group) > 1 for name in group}
    return len(formula.variables) > 1 and paired != set(formula.variables)


def symmetrize_formula(
    formula: Formula, budget: Formula, series: Sequence[Series], is_bound: BoundTest
) -> Formula | None:
    """An equivalent of `formula` that is symmetric in the variables that always grow together.

    On square grids rows³·cols and rows²·cols² measure the same, and nothing supports the first.
    """
    pairs = [pair for pair in combinations(budget.variables, 2) if _are_correlated(pair, series)]
    if not pairs:
        return formula
    equivalents = [
        candidate
        for candidate in (formula, budget.variable_sum, budget, *budget.neighbors)
        if all(isclose(*(candidate.evaluate_large(**{v: 10}) for v in pair)) for pair in pairs)
        and set(candidate.variables) >= set(formula.variables)
        and (candidate.degree, candidate.log_count) == (formula.degree, formula.log_count)
        and not candidate.has_roots
        and (candidate == formula or all(is_bound(candidate, each) for each in series))
    ]
    if formula in equivalents:
        return formula
    return max(equivalents, key=Formula.evaluate_large, default=None)  # (V + E)² bounds V·E


def _are_correlated(pair: tuple[str, str], series: Sequence[Series]) -> bool:
    ratios = [[each.get_log_ratio(name) for name in pair] for each in series]
    return any(min(each) > _MIN_LOG_RATIO for each in ratios) and all(
        isclose(*each, rel_tol=_TOLERANCE, abs_tol=_MIN_LOG_RATIO) for each in ratios
    )
