"""Fit step counts to a time class in a budget's variables. None means that it is undetermined."""

from collections.abc import Sequence
from itertools import pairwise
from math import log

from dojo.complexity import fitting
from dojo.complexity.fitting import MAX_SMALL_SIZE, Series
from dojo.complexity.formula import Formula, compute_log
from dojo.complexity.growth import (
    EXPONENTIAL,
    MIN_SIZE_COUNT,
    Growth,
    exceeds_bounds,
    is_exponential,
)

type TimeClass = Formula | Growth  # the only `Growth` is EXPONENTIAL, whose base is not fitted

_ITERATION_STEPS = 4  # a loop may run one iteration more or less


def fit_time(
    budget: Formula, series: Sequence[Series], candidates: Sequence[Formula] = ()
) -> TimeClass | None:
    """Return the tightest bound on `series` among `budget`, its neighbors and `candidates`."""
    series = [each for each in series if len(each.sizes) >= MIN_SIZE_COUNT]
    if not series:
        return None
    exceeding = [each for each in series if not is_upper_bound(budget, each)]
    if budget.is_polynomial and any(is_exponential(s.sizes, s.counts) for s in exceeding):
        return EXPONENTIAL
    neighbors = budget.neighbors if budget.is_polynomial else []
    if all(_has_small_sizes(budget, each) for each in exceeding or series):
        neighbors = [f for f in neighbors if not f.has_roots and f.log_count <= budget.log_count]
    if not exceeding:
        # A few shapes cannot prove that one of several variables is irrelevant.
        neighbors = [
            formula
            for formula in neighbors
            if not formula.has_roots
            and (len(budget.variables) < 2 or budget.is_log_multiple_of(formula))
            and all(_is_strict_bound(formula, each) for each in series)
        ]
    elif all(_has_narrow_range(budget, each) for each in exceeding):
        neighbors = []
    else:
        neighbors = [f for f in neighbors if not (f.has_roots and f.log_count)]
    return fitting.find_tightest_bound([budget, *candidates, *neighbors], series, is_upper_bound)


def get_accepted_time_class(
    budget: Formula, series: Sequence[Series], candidates: Sequence[Formula] = ()
) -> Formula | None:
    """For an attempt that is within `budget`."""
    series = [each for each in series if len(each.sizes) >= MIN_SIZE_COUNT]
    formula = fit_time(budget, series, candidates)
    if not isinstance(formula, Formula):
        return None
    if not formula.is_polynomial:
        return formula
    if any(_may_lack_log_factor(formula, each) for each in series):
        return None  # the sizes are too small to tell a log factor from a lower-order term
    if formula == budget:
        return None if _is_loose(budget, series) else formula
    if formula in candidates:
        return formula
    if not all(is_upper_bound(budget, each) for each in series):
        return fitting.symmetrize_formula(formula, budget, series, is_upper_bound)
    # A class below the budget needs stronger evidence than the budget does.
    if any(_has_dominant_constant(budget, each) for each in series):
        return None
    return None if any(_has_rising_quotient(formula, each, 0.15) for each in series) else formula


def get_rejected_time_class(budget: Formula, series: Sequence[Series]) -> TimeClass | None:
    """For an attempt that is over `budget`, on the few shapes that were measured."""
    formula = fit_time(budget, series)
    if not isinstance(formula, Formula):
        return formula
    if formula.has_power(1.5) and not budget.has_roots:
        return None  # usually a shape that falls short of the worst case
    if formula.is_polynomial and any(map(_has_rising_degree, series)):
        return None
    if len(budget.variables) < 2:
        return formula
    if formula.log_count or fitting.has_fixed_variable(budget.variables, series):
        return None
    return fitting.symmetrize_formula(formula, budget, series, is_upper_bound)


def is_upper_bound(formula: Formula, series: Series) -> bool:
    """A log factor is tolerated where the sizes are too small to show one."""
    if _is_strict_bound(formula, series):
        return True
    sizes, _, counts = series
    bounds = series.get_bounds(formula)
    start = next((index for index, bound in enumerate(bounds[:-1]) if bound > bounds[0]), 0)
    if not start or bounds[-1] == bounds[0] or not _has_small_sizes(formula, series):
        return False
    early_slope = (counts[start] - counts[0] + _ITERATION_STEPS) / (bounds[start] - bounds[0])
    late_slope = (counts[-1] - counts[0]) / (bounds[-1] - bounds[0])
    return bool(late_slope <= early_slope * (sizes[-1] / sizes[start]) ** 0.4)


def _is_strict_bound(formula: Formula, series: Series) -> bool:
    bounds = series.get_bounds(formula)
    return not exceeds_bounds(series.sizes, series.counts, bounds, has_log=formula.log_count > 0)


def _has_narrow_range(formula: Formula, series: Series) -> bool:
    """Whether the variables change too little to tell a polynomial from an exponential."""
    first, *_, last = series.values
    return all(last[name] < 2.5 * first[name] for name in formula.variables or ["n"])


def _has_small_sizes(formula: Formula, series: Series) -> bool:
    values = (series.values[-1][name] for name in formula.variables)
    return max(values, default=series.sizes[-1]) <= MAX_SMALL_SIZE


def _has_rising_degree(series: Series) -> bool:
    """Whether a power above n⁴ is still taking over at the largest size."""
    slopes = [
        log(max(after, 1) / max(before, 1), large / small)
        for (small, before), (large, after) in pairwise(zip(series.sizes, series.counts))
    ]
    return len(slopes) > 1 and slopes[-1] > max(4.4, 1.03 * slopes[-2])


def _has_dominant_constant(budget: Formula, series: Series) -> bool:
    """Whether a fixed cost, such as a sweep over all possible values, hides the growth."""
    first, *_, last = series.counts
    return first < last < 2 * first and first > max(series.get_bounds(budget)[-1], MAX_SMALL_SIZE)


def _has_rising_quotient(formula: Formula, series: Series, log_exponent: float) -> bool:
    """Whether counts / `formula` rises at every size, and by (log n)^`log_exponent` in all."""
    quotients = [max(c, 1) / bound for c, bound in zip(series.counts, series.get_bounds(formula))]
    log_ratio = compute_log(series.sizes[-1]) / compute_log(series.sizes[0])
    is_monotonic = all(before < after for before, after in pairwise(quotients))
    return is_monotonic and quotients[-1] > quotients[0] * log_ratio**log_exponent


def _may_lack_log_factor(formula: Formula, series: Series) -> bool:
    is_logarithmic = formula.degree == 0 and not formula.has_roots
    is_rising = _has_rising_quotient(formula, series, 0.5)
    return is_rising and (is_logarithmic or not _is_strict_bound(formula, series))


def _is_loose(budget: Formula, series: Sequence[Series]) -> bool:
    """Whether every shape stays a power below a budget in several variables."""
    return len(budget.variables) > 1 and any(
        any(s.get_growth_ratio(formula) < s.get_growth_ratio(budget) ** 0.65 for s in series)
        and all(_is_strict_bound(formula, each) for each in series)
        for formula in (budget.variable_sum, *budget.neighbors)
        if formula.degree < budget.degree
    )
