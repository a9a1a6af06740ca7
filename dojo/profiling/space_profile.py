"""Find the input shape on which a function takes the most space, and classify its growth."""

from contextlib import suppress
from functools import partial

from dojo.complexity import growth
from dojo.complexity.formula import parse_formula
from dojo.complexity.growth import Growth
from dojo.complexity.sampling import collect_samples
from dojo.complexity.space_class import SpaceSamples, Usages, fit_space, has_deep_stack
from dojo.meter.space import SpaceUsage
from dojo.meter.steps import CostCategory
from dojo.profiling.input_shapes import Shape
from dojo.profiling.time_profile import WorstCase, WorstCaseSearch

_MAX_SCREENING_SIZE = 256
_MAX_SCREENED_SHAPES = 60
_SATURATION_SIZE = 2048  # in a shorter string, a table of the 26 letters is still growing
_MAX_TRACED_STEPS = 200_000  # tracing makes each step several times slower
_MAX_TRACED_DEPTH = 150  # tracing an allocation walks the whole stack
_MAX_SCALAR_BYTES = 150  # of a few ints


class SpaceProfiler:
    def __init__(self, search: WorstCaseSearch, worst_time: WorstCase) -> None:
        self._search = search
        self._time = worst_time
        self._profiles = profiles = worst_time.candidate.profiles
        fast_sizes = [n for n, profile in profiles.items() if profile.steps < _MAX_TRACED_STEPS]
        self._max_size = max([*fast_sizes, min(64, max(profiles))])

    def find_worst_case(self) -> tuple[Growth | None, Shape]:
        time, slowest = self._time.growth, self._time.candidate.shape
        if time is None:
            return None, slowest
        if time is growth.EXPONENTIAL:
            return self._classify_exponential(slowest), slowest
        cases = [(self._classify_shape(shape), shape) for shape in self._select_shapes(slowest)]
        space, shape = max(cases, key=lambda case: case[0] or growth.CONSTANT)
        return space and min(space, time), shape  # only big integers take more space than steps

    def _measure_space(self, shape: Shape, n: int, *, no_bigint: bool = False) -> SpaceUsage | None:
        """Return None if the run fails or is slow; with `no_bigint`, also if it uses big ints."""
        self._search.on_progress()
        subject, arguments = self._search.subject, shape.build_arguments(n)
        profile, error = subject.count_steps(arguments, n, 8 * _MAX_TRACED_STEPS)
        if not error and not (no_bigint and profile.has_cost(CostCategory.LONG_INTEGER)):
            with suppress(Exception):
                return subject.measure_space(arguments)
        return None

    def _select_shapes(self, slowest: Shape) -> list[Shape]:
        """Return `slowest`, and the shapes with the most memory and depth at a moderate size."""
        self._measure_space(slowest, self._time.sizes[0])  # the first run fills caches
        shapes = self._search.valid_shapes[:_MAX_SCREENED_SHAPES]
        n = min(_MAX_SCREENING_SIZE, max(16, self._max_size // 8))
        n = 16 if any(shape.is_square for shape in shapes) else n
        if self._max_size < _SATURATION_SIZE:
            shapes = [shape for shape in shapes if not _has_large_alphabet(shape)] or shapes
        usages = {s: usage for s in shapes if (usage := self._measure_space(s, n, no_bigint=True))}
        selected = [slowest] if slowest in usages else []
        selected += sorted(usages, key=lambda shape: -usages[shape].extra)[:3]
        selected += sorted(usages, key=lambda shape: -usages[shape].depth)[:1]
        if self._time.candidate.last_profile.has_cost(CostCategory.LOG_FACTOR):
            # A sort allocates a buffer only for a long list that is out of order.
            selected += [shape for shape in self._search.valid_shapes if shape.has_shuffled_list][
                :1
            ]
        return list(dict.fromkeys(selected)) or [slowest]

    def _classify_shape(self, shape: Shape) -> Growth | None:
        max_size = min(self._max_size, 128) if shape.is_square else self._max_size
        if max_size > 2**16:
            return self._classify_number(shape, max_size)
        usages = self._sample_space(shape, max_size)
        result = _classify_usages(usages)
        if result is growth.LINEAR and _may_be_superlinear(usages):
            # Tables grow in jumps, so a second set of sizes may show the higher class.
            return max(result, _classify_usages(self._sample_space(shape, 2 * max_size)) or result)
        return result

    def _sample_space(self, shape: Shape, max_size: int) -> Usages:
        usages = collect_samples(
            [n for divisor in (64, 16, 4, 1) if (n := max_size // divisor) >= 4],
            partial(self._measure_space, shape),
            lambda usages: usages[max(usages)].depth > _MAX_TRACED_DEPTH,
        )
        return dict([*usages.items()][-3:])

    def _classify_exponential(self, shape: Shape) -> Growth | None:
        fast = [n for n, profile in self._profiles.items() if profile.steps < _MAX_TRACED_STEPS / 2]
        if not fast:
            return None
        sizes = fast[0], max(fast[0], fast[-1] // 2), fast[-1]
        _, middle, last = (self._measure_space(shape, n) for n in sizes)
        if not (middle and last):
            return None
        if last.extra > max(20_000, 6 * middle.extra):
            return growth.EXPONENTIAL
        is_growing = last.depth > middle.depth or last.extra > middle.extra + 200
        return growth.LINEAR if is_growing else growth.CONSTANT

    def _classify_number(self, shape: Shape, max_size: int) -> Growth | None:
        """A number has so few digits that the sizes must be far apart."""
        sizes = (round(max_size**power) for power in (1 / 3, 2 / 3, 1))
        first, middle, last = (self._measure_space(shape, n) for n in sizes)
        if not (first and middle and last):
            return None
        if last.extra > 8 * max(middle.extra, 1000):
            return growth.SQRT_N if last.extra < max_size else growth.LINEAR
        increase = min(middle.extra - first.extra, last.extra - middle.extra)
        is_growing = last.depth > first.depth + 1 or increase > _MAX_SCALAR_BYTES
        return growth.LOG_N if is_growing else growth.CONSTANT


def _may_be_superlinear(usages: Usages) -> bool:
    """Whether the bytes per item rose, at sizes too small to be conclusive."""
    *_, (small, before), (large, after) = usages.items()
    return large <= 128 and after.extra / large > 1.1 * before.extra / small


def _has_large_alphabet(shape: Shape) -> bool:
    return any(type(value) is str and len(set(value)) > 8 for value in shape.build_arguments(64))


def _classify_usages(usages: Usages) -> Growth | None:
    if len(usages) < 2:
        return None
    formula = fit_space([parse_formula("n")], [SpaceSamples(usages, [{"n": n} for n in usages])])
    if formula in growth.GROWTH_BY_FORMULA:
        return growth.GROWTH_BY_FORMULA[formula]
    return growth.QUARTIC if has_deep_stack(usages) else None
