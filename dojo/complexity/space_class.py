"""Fit memory and call depth to a space class. None means that it is undetermined.

Bytes are coarser than steps: tables grow in jumps, and an int allocates no memory until it exceeds
MAX_CACHED_INT. So memory shows only integer powers, and a logarithm shows only in the call depth.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import log

from dojo.complexity import fitting
from dojo.complexity.fitting import MAX_SMALL_SIZE, Series
from dojo.complexity.formula import Formula, Values, parse_formula
from dojo.complexity.growth import N_LOG_N, classify_growth
from dojo.meter.space import MAX_CACHED_INT, SpaceUsage

type Usages = Mapping[int, SpaceUsage]  # by increasing size

_MIN_BYTES_PER_ITEM = 0.6  # the smallest copy, of a string, takes one
_MAX_BYTES_PER_ITEM = 500  # of a few lists and tables; a further factor of n would exceed it
_NOISE_BYTES = 300
_FRAME_BYTES = 150
_OVERHEAD_BYTES = 3000  # the meter's own, and a few empty containers
_HASH_ENTRY_BYTES = 120  # in a hash table that has just been resized
_POINTER_BYTES = 8
_INT_BYTES = 32  # of an int that is not cached
_MIN_SPAN = 16  # items between the smallest input and the largest, for a claim of O(1)
_MAX_COLLECTION_SIZE = 2**16
_MIN_DIGIT_LIST_BYTES = 150
_MAX_SCALAR_BYTES = 700  # some twenty ints, once they are too large to be cached


@dataclass
class SpaceSamples:
    """The space usage on one input shape."""

    usages: Usages
    values: Sequence[Values]

    @cached_property
    def series(self) -> Series:
        """Bytes including the call stack, minus most of the constant overhead."""
        totals = [usage.extra + _FRAME_BYTES * usage.depth for usage in self.usages.values()]
        overhead = min(0.8 * totals[0], _OVERHEAD_BYTES, self.usages[min(self.usages)].extra)
        return Series([*self.usages], self.values, [total - overhead for total in totals])

    @property
    def depth_increase(self) -> int:
        first, *_, last = self.usages.values()
        return last.depth - first.depth


def is_flat(usages: Usages) -> bool:
    """Whether memory has stopped growing by the largest size, apart from a few stack frames."""
    small, large = _get_last_interval(list(usages))
    min_noise = _NOISE_BYTES if large > MAX_CACHED_INT else _NOISE_BYTES / 1.5
    noise = max(_MIN_BYTES_PER_ITEM * (large - small), min_noise)
    frames = _FRAME_BYTES * max(0, usages[large].depth - usages[small].depth)
    return not has_deep_stack(usages) and usages[large].extra - usages[small].extra < noise + frames


def has_deep_stack(usages: Usages) -> bool:
    """Whether the call depth grows faster than a logarithm."""
    small, large = _get_last_interval(list(usages))
    before, after = usages[small].depth, usages[large].depth
    is_polynomial = after - before > 3 and after > before * (large / small) ** 0.45
    return is_polynomial or after - before >= max(2, large - small)


def fit_space(
    formulas: Sequence[Formula], shapes: Sequence[SpaceSamples], ceiling: Formula | None = None
) -> Formula | None:
    """Return the tightest bound on all `shapes` among `formulas` and their neighbors.

    `ceiling` is known to be a bound, for example because it bounds the time.
    """
    series = [shape.series for shape in shapes if not is_flat(shape.usages)]
    if not series:
        if not (recursive := [shape for shape in shapes if shape.depth_increase > 1]):
            return parse_formula("1")
        first, *_, last = recursive[-1].values
        names = [name for formula in formulas for name in formula.variables] or ["n"]
        return parse_formula(f"log {max(names, key=lambda v: last.get(v, 1) / first.get(v, 1))}")
    candidates = [
        each
        for formula in filter(None, (*formulas, ceiling))
        for each in (formula, *formula.neighbors)
        if each.variables and not each.has_roots and not each.log_count
    ]
    candidates.sort(key=lambda each: each.degree)  # where variables grow together, prefer fewer
    return fitting.find_tightest_bound(
        candidates,
        series,
        lambda formula, each: formula == ceiling or is_upper_bound(formula, each),
    )


def get_space_class(
    formulas: Sequence[Formula], shapes: Sequence[SpaceSamples], ceiling: Formula | None = None
) -> Formula | None:
    """Like `fit_space`, but only if the samples rule out the alternatives to the result.

    `formulas[0]` is the budget, whose variables the class is written in.
    """
    if not (formula := fit_space(formulas, shapes, ceiling)):
        return None
    if not formula.variables:
        return formula if _is_constant_supported(shapes) else None
    if formula.log_count:
        # A variable that is itself a logarithm of the size, such as a tree's height, needs no log.
        [name] = formula.variables
        is_height = any(
            1 < s.values[-1].get(name, 0) - s.values[0].get(name, 0) <= s.depth_increase
            for s in shapes
        )
        return formula.variable_sum if is_height else formula
    if all(map(_is_growth_negligible, shapes)):
        return None
    if formula == parse_formula("n") and any(map(_has_log_factor, shapes)):
        return parse_formula("n log n")
    return _resolve_variables(formula, formulas, shapes)


def is_upper_bound(formula: Formula, series: Series) -> bool:
    """Whether the bytes exceed `formula` by less than a power of the fastest-growing variable."""
    sizes, values, amounts = series
    bounds = series.get_bounds(formula)
    middle = sizes.index(_get_last_interval(sizes)[0])

    def get_excess_degree(start: int) -> float:
        variable_ratio = max(values[-1][v] / max(values[start][v], 1) for v in values[-1])
        byte_ratio = max(amounts[-1] / max(amounts[start], 1), 1)
        return log(byte_ratio / (bounds[-1] / bounds[start])) / log(max(variable_ratio, 1.5))

    if bounds[-1] < 1.5 * bounds[0]:
        return amounts[-1] < 1.5 * amounts[0]
    if sizes[-1] <= MAX_SMALL_SIZE and len(sizes) == 3 and bounds[0] < bounds[1] < bounds[2]:
        # Constant overhead dominates such small amounts, so their slopes are compared.
        early, late = ((amounts[i] - amounts[0]) / (bounds[i] - bounds[0]) for i in (1, 2))
        if late > max(early, _HASH_ENTRY_BYTES) * (sizes[2] / sizes[1]) ** 0.45:
            return False
    if amounts[middle] > 5 * _OVERHEAD_BYTES and get_excess_degree(middle) < 0.3:
        return True
    # A list takes a pointer for each cached int, and five times as much for any other.
    max_item_bytes = max(amounts[0] / bounds[0], _POINTER_BYTES) * (1 + _INT_BYTES / _POINTER_BYTES)
    max_item_bytes = min(max_item_bytes, _MAX_BYTES_PER_ITEM)
    if bounds[-1] > MAX_CACHED_INT and amounts[-1] / bounds[-1] <= max_item_bytes:
        return True
    excess = get_excess_degree(0)
    return excess < 0.45 or excess < 0.68 and get_excess_degree(middle) < 0.8


def _get_last_interval(sizes: Sequence[int]) -> tuple[int, int]:
    """From about a quarter of the largest size, where a hash table has the same load factor."""
    return min(sizes[:-1], key=lambda n: abs(log(4 * n / sizes[-1]))), sizes[-1]


def _is_constant_supported(shapes: Sequence[SpaceSamples]) -> bool:
    """The sizes must differ enough to show a copy, and the bytes must not rise as with one."""
    for shape in shapes:
        *_, (small, before), (large, after) = shape.usages.items()
        is_number = large > _MAX_COLLECTION_SIZE  # its copy is a list of its digits
        min_bytes = _MIN_DIGIT_LIST_BYTES if is_number else _MIN_BYTES_PER_ITEM * (large - small)
        if after.extra - before.extra >= min_bytes:
            return False
    return any(s.values[-1][v] - s.values[0][v] >= _MIN_SPAN for s in shapes for v in s.values[0])


def _is_growth_negligible(shape: SpaceSamples) -> bool:
    """Whether a fixed number of variables could account for all of the growth."""
    amounts = [usage.extra for usage in shape.usages.values()]
    return amounts[-1] - min(amounts) < _MAX_SCALAR_BYTES and shape.depth_increase <= 1


def _has_log_factor(shape: SpaceSamples) -> bool:
    """Bytes are too coarse to show it, but the number of items in an object's tables is exact."""
    counts = [usage.item_count for usage in shape.usages.values()]
    return classify_growth(list(shape.usages), counts) is N_LOG_N


def _resolve_variables(
    formula: Formula, formulas: Sequence[Formula], shapes: Sequence[SpaceSamples]
) -> Formula | None:
    budget = formulas[0]
    if budget.variables and not set(formula.variables) <= set(budget.variables):
        return None  # the statement does not define the other variables
    if len(budget.variables) < 2:
        return formula
    flat = [shape.series for shape in shapes if is_flat(shape.usages)]
    growing = [shape.series for shape in shapes if not is_flat(shape.usages)]
    if any(series.get_growth_ratio(formula) <= 1 for series in growing):
        return None  # space grows on a shape where this formula does not
    relevant = [
        name
        for name in budget.variables
        if name in formula.variables or not fitting.is_independent_of(name, formula, growing)
    ]
    if fitting.has_fixed_variable(relevant, flat + growing):
        return None
    if fitting.is_sum_or_product_unknown(formula, growing):
        return None
    if flat and formula.degree <= 1:
        # Of two variables that both fit, one that grows while space stays flat is not the cause.
        causes = [
            each
            for each in map(parse_formula, budget.variables)
            if fitting.has_fixed_variable(each.variables, flat)
            and all(is_upper_bound(each, series) for series in growing)
        ]
        if len(causes) == 1 and causes[0] in formulas:
            return causes[0]
        if len(causes) < 2 and formula not in formulas:
            return causes[0] if causes else None
    if formula in formulas:
        return formula
    return fitting.symmetrize_formula(formula, budget, growing, is_upper_bound)
