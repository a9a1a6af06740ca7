"""Classify how a count grows with the input size, ignoring constant factors."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import log

from dojo.complexity.formula import Formula, compute_log
from dojo.results import EXPONENTIAL_CLASS


@dataclass(frozen=True, order=True)
class Growth:
    """A standard class in the single variable n."""

    rank: int
    name: str = field(compare=False)
    json_name: str = field(compare=False)

    def __str__(self) -> str:
        return self.name


CONSTANT = Growth(0, "1", "1")
LOG_N = Growth(1, "log n", "log n")
SQRT_N = Growth(2, "√n", "sqrt n")
LINEAR = Growth(3, "n", "n")
N_LOG_N = Growth(4, "n log n", "n log n")
N_ROOT_N = Growth(5, "n^1.5", "n^2")  # the JSON has only the next class up
QUADRATIC = Growth(6, "n²", "n^2")
N2_LOG_N = Growth(7, "n² log n", "n^2 log n")
CUBIC = Growth(8, "n³", "n^3")
QUARTIC = Growth(9, "n⁴ or worse", "n^4+")
EXPONENTIAL = Growth(10, EXPONENTIAL_CLASS, EXPONENTIAL_CLASS)
GROWTH_BY_FORMULA = {
    Formula(growth.name): growth
    for growth in (CONSTANT, LOG_N, SQRT_N, LINEAR, N_LOG_N, N_ROOT_N, QUADRATIC, N2_LOG_N, CUBIC)
}

MIN_SIZE_COUNT = 3
_NOISE_STEPS = 2


def classify_growth(sizes: Sequence[int], counts: Sequence[float]) -> Growth | None:
    """Return the lowest class that bounds `counts`, or None if there are too few `sizes`."""
    if len(sizes) < MIN_SIZE_COUNT:
        return None
    if is_exponential(sizes, counts):
        return EXPONENTIAL
    for formula, growth in GROWTH_BY_FORMULA.items():
        bounds = [formula.evaluate(n=n) for n in sizes]
        if not exceeds_bounds(sizes, counts, bounds, has_log=formula.log_count > 0):
            return growth
    return QUARTIC


def find_nearest_growth(sizes: Sequence[int], counts: Sequence[float]) -> Growth | None:
    """Like `classify_growth`, but noise or a second log factor does not raise the degree."""
    growth = classify_growth(sizes, counts)
    if growth not in (N_ROOT_N, CUBIC):
        return growth
    degree = max(log(counts[-1] / max(counts[i], 1)) / log(sizes[-1] / sizes[i]) for i in (-2, -3))
    if growth is CUBIC:
        return N2_LOG_N if degree < 2.5 else CUBIC
    return QUADRATIC if degree > 1.6 else N_LOG_N if degree < 1.4 else N_ROOT_N


def is_exponential(sizes: Sequence[int], counts: Sequence[float]) -> bool:
    """On a log-log plot, a polynomial's slope converges and an exponential's keeps increasing."""
    last = len(sizes) - 1
    first = max([0, *(index for index, n in enumerate(sizes) if 4 * n <= sizes[last])])
    if last - first < 2:
        return False
    geometric_mean = (sizes[first] * sizes[last]) ** 0.5
    middle = min(range(first + 1, last), key=lambda index: abs(sizes[index] - geometric_mean))
    early, late = (
        log(max(counts[b], 1) / max(counts[a], 1)) / log(sizes[b] / sizes[a])
        for a, b in pairwise((first, middle, last))
    )
    # The slope of n⁴ + n⁶ also rises for a while, but an exponential's rises by about √span.
    span = sizes[last] / sizes[first]
    may_be_polynomial = sizes[first] > 4 and late < 7
    min_ratio = max(1.15, span ** (1 / 3) if may_be_polynomial else 0)
    return early > 1 and late > max(4.4, min_ratio * early)


def exceeds_bounds(
    sizes: Sequence[int], counts: Sequence[float], bounds: Sequence[float], *, has_log: bool
) -> bool:
    """Whether `counts` grow faster than `bounds`, by a log factor or more."""
    if counts[-1] - counts[0] < _NOISE_STEPS:
        return False
    quotients = [max(count, 1) / bound for count, bound in zip(counts, bounds)]
    if quotients[-1] > 2 * max(quotients[:2]) and quotients[-1] > 1.3 * min(quotients[-3:]):
        return True
    exponents = [
        log(after / before) / log(large / small)
        for (small, before), (large, after) in pairwise(zip(sizes[-3:], quotients[-3:]))
    ]
    if sizes[-1] >= 64 and exponents[-1] > 0.4 and exponents[-1] > exponents[0] > 0.25:
        return True  # a higher-order term is starting to dominate
    # n·(log n − 3) converges slowly to n log n, so a second log factor must show almost in full.
    log_ratio = compute_log(sizes[-1]) / compute_log(sizes[0])
    if _is_diverging(sizes, quotients, log_ratio ** (0.85 if has_log else 0.2)):
        return True
    # A large constant term flattens the quotients, but not the slopes.
    deltas = [count - counts[0] for count in counts[1:]]
    if min(deltas) <= 0 or deltas[-1] < 10 * _NOISE_STEPS:
        return False
    if bounds[-1] == bounds[0]:
        return deltas[-1] > 1.5 * deltas[-2] and deltas == sorted(deltas)
    if min(bounds[1:]) <= bounds[0]:
        return False
    slopes = [delta / (bound - bounds[0]) for delta, bound in zip(deltas, bounds[1:])]
    return len(slopes) > 2 and _is_diverging(sizes[1:], slopes, max(1.6, log_ratio))


def _is_diverging(sizes: Sequence[int], values: Sequence[float], min_ratio: float) -> bool:
    """Counts divided by a true bound converge. A log factor adds a constant per doubling."""
    slopes = [
        (after - before) / log(large / small)
        for (small, before), (large, after) in pairwise(zip(sizes, values))
    ]
    half = len(slopes) // 2
    converges = sum(slopes[-half:]) < 0.6 * sum(slopes[:half]) or slopes[-1] < 0.4 * slopes[-2]
    return min(slopes[-3:]) > 0 and not converges and values[-1] > min_ratio * min(values)
