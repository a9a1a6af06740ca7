"""Find the input shape on which a function takes the most steps, and classify their growth.

This is a beam search. Every shape is tried while that is cheap. At each doubling of the size, only
the most expensive and the fastest-growing are kept. The maximum at each size gives the class.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, zip_longest
from time import process_time

from dojo.complexity import growth
from dojo.complexity.growth import Growth
from dojo.complexity.sampling import generate_probe_sizes
from dojo.execution.faults import StepLimitExceeded
from dojo.meter.operators import HUGE_INTEGER
from dojo.meter.steps import StepProfile, get_step_series
from dojo.profiling.input_shapes import Shape
from dojo.profiling.subject import ProfiledFunction

_FIT_SIZE_COUNT = 5
_FIRST_SIZE = 4
_PRUNING_SIZE = 16  # every shape is tried up to this size
_BEAM_WIDTHS = {16: 40, 32: 20, 64: 12}  # by size
_FINAL_BEAM_WIDTH = 7
_MAX_PROBE_COUNT = 12
_MAX_SIZE, _MAX_SQUARE_SIZE, _MAX_NUMBER = 4096, 256, 2**30
_MAX_COPIED_ITEMS = 1_000_000  # built-ins copy items quickly, but many more could exhaust memory
# A cost is a step count that is weighted by time.
_INITIAL_COST_LIMIT, _MAX_COST = 40_000, 6_000_000
_MAX_COST_RATIO = 400  # for one doubling of the size; above it, the growth may be exponential
_SLOW_RUN_COST = 500_000  # no larger size is tried after such a run
_LOW_COST = 2_000  # below it, the sizes are spread wider to show a logarithm
# CPU time above both allowances is work that the meter does not count, inside a library call.
_SECONDS_PER_RUN, _SECONDS_PER_STEP = 0.5, 5e-6


@dataclass(eq=False)
class Candidate:
    shape: Shape
    profiles: dict[int, StepProfile] = field(default_factory=dict)  # by size; all finished
    cost: int = 0  # at the last size

    @property
    def steps(self) -> list[int]:
        return [profile.steps for profile in self.profiles.values()]

    @property
    def last_profile(self) -> StepProfile:
        return self.profiles[max(self.profiles)]


@dataclass(eq=False)
class InputFailure(Exception):
    shape: Shape
    n: int
    error: Exception


@dataclass(frozen=True)
class WorstCase:
    growth: Growth | None
    candidate: Candidate
    sizes: list[int]


class WorstCaseSearch:
    def __init__(
        self, subject: ProfiledFunction, shapes: Sequence[Shape], on_progress: Callable[[], None]
    ) -> None:
        """`on_progress` is called before each run."""
        self.subject = subject
        self.on_progress = on_progress
        self.failures: dict[Shape, InputFailure] = {}
        self.valid_shapes: list[Shape] = []  # all that work at `_PRUNING_SIZE`
        self._shapes = shapes
        self._is_numeric = all(type(a) in (int, float, bool) for a in shapes[0].build_arguments(16))
        self._initial_limit = _INITIAL_COST_LIMIT
        self._probe_counts = {False: 0, True: 0}  # by whether the shape had finished a run

    def find_worst_case(self) -> WorstCase | None:
        """Return None if the function fails on every shape."""
        shapes = self._exclude_large_values(self._shapes)
        worst = self._search_shapes(shapes)
        stopped = [s for s, f in self.failures.items() if isinstance(f.error, StepLimitExceeded)]
        if not worst and stopped:
            self._initial_limit = _MAX_COST  # it may start by filling a large table
            worst = self._search_shapes(stopped[:3])
        if worst and worst.growth is growth.CONSTANT and 2 * len(self.failures) > len(shapes):
            return replace(worst, growth=None)  # it works only on trivial inputs
        return worst

    def _search_shapes(self, shapes: Sequence[Shape]) -> WorstCase | None:
        n, beam, size_limited = _FIRST_SIZE, [*map(Candidate, shapes)], []
        while beam:
            survivors = []
            for candidate in beam:
                previous_cost, start_time = candidate.cost, process_time()
                error = self._run_candidate(candidate, n)
                if not error and _has_uncounted_work(candidate, process_time() - start_time):
                    return replace(_classify_candidates([candidate]), growth=None)
                is_stopped = isinstance(error, StepLimitExceeded)
                is_jump = candidate.cost > max(_INITIAL_COST_LIMIT, 30 * previous_cost)
                if is_stopped or is_jump and previous_cost:
                    if worst := self._probe_exponential(candidate, n):
                        return worst
                if not error or n < _PRUNING_SIZE and not is_stopped:
                    survivors.append(candidate)
                elif _is_size_limited(candidate, error):
                    size_limited.append([candidate])
                    del self.failures[candidate.shape]
            if n < _PRUNING_SIZE:
                beam = sorted(survivors, key=lambda each: -each.cost)
                if sum(each.cost for each in beam) > _SLOW_RUN_COST:
                    beam = _prune_beam([each for each in beam if each.profiles], _PRUNING_SIZE)
            else:
                beam = _prune_beam(survivors, n)
                self.valid_shapes = self.valid_shapes or _rank_shapes(survivors)
                if beam and self._is_last_size(beam, n):
                    break
            n *= 2
        cases = [_classify_candidates(group) for group in (beam, *size_limited) if group]
        return max(cases, key=lambda case: case.growth or growth.CONSTANT, default=None)

    def _run_candidate(self, candidate: Candidate, n: int) -> Exception | None:
        self.on_progress()
        subject, shape = self.subject, candidate.shape
        limit = min(_MAX_COST, max(self._initial_limit, _MAX_COST_RATIO * candidate.cost))
        profile, error = subject.count_steps(shape.build_arguments(n), n, limit)
        # By convention an arithmetic operation is one step, which assumes fixed-width numbers.
        if profile.has_cost(HUGE_INTEGER.category):
            profile = profile.exclude_cost(HUGE_INTEGER.category)
            error = error and OverflowError(HUGE_INTEGER.text)
        if error:
            self.failures[shape] = InputFailure(shape, n, error)
            if n < _PRUNING_SIZE and not isinstance(error, StepLimitExceeded):
                candidate.profiles.clear()  # it may need a larger input
        else:
            self.failures.pop(shape, None)
            candidate.profiles[n] = profile
            counter = subject.runner.program.step_counter
            candidate.cost = counter.used_steps + subject.constructor_steps
        return error

    def _probe_exponential(self, candidate: Candidate, size: int) -> WorstCase | None:
        """Return a worst case if the cost jumped at `size` because it grows exponentially."""
        self._probe_counts[bool(candidate.profiles)] += 1
        if size > 128 or self._probe_counts[bool(candidate.profiles)] > _MAX_PROBE_COUNT:
            return None
        saved_failures, probe = self.failures.copy(), Candidate(candidate.shape)
        for n in generate_probe_sizes(3 * size, dense_until=12):
            error = self._run_candidate(probe, n)
            if isinstance(error, StepLimitExceeded) or probe.cost > _SLOW_RUN_COST:
                break
        sizes = [*probe.profiles]
        if probe.cost > _INITIAL_COST_LIMIT and growth.is_exponential(sizes, probe.steps):
            self.failures.pop(candidate.shape, None)
            return WorstCase(growth.EXPONENTIAL, probe, sizes)
        self.failures = saved_failures
        return None

    def _is_last_size(self, beam: list[Candidate], n: int) -> bool:
        cost = max(each.cost for each in beam)
        if cost > _SLOW_RUN_COST and n >= 64:
            return True
        if self._is_numeric:
            # `cost` discounts a built-in's steps, so `math.factorial(n)` would look sublinear.
            builtin_steps = max(sum(each.last_profile.builtin_steps.values()) for each in beam)
            return n >= (_MAX_SIZE if cost > 2 * n or 2 * builtin_steps >= n else _MAX_NUMBER)
        if n >= 256 and any(each.steps[-1] > _MAX_COPIED_ITEMS for each in beam):
            return True
        return n >= (_MAX_SQUARE_SIZE if any(each.shape.is_square for each in beam) else _MAX_SIZE)

    def _exclude_large_values(self, shapes: Sequence[Shape]) -> Sequence[Shape]:
        """If the steps depend on the items' values, keep the shapes whose values sum to O(n)."""
        large = [shape for shape in shapes if shape.has_large_values]
        # Subtracting a negative item can run past the usual bounds of a table.
        probes = large[:3] + [shape for shape in large if shape.has_negative_list][:1]
        if len(large) < len(shapes) and any(map(self._is_value_dependent, probes)):
            return [shape for shape in shapes if not shape.has_large_values]
        return shapes

    def _is_value_dependent(self, shape: Shape) -> bool:
        """A table of sums grows when values are scaled; a set of sums, when they are spread out."""

        def count_steps(n: int, transform: Callable[[int], int]) -> int:
            arguments = shape.build_mapped_arguments(n, transform)
            profile, error = self.subject.count_steps(arguments, n, 4 * _INITIAL_COST_LIMIT)
            return 0 if error else profile.steps

        return (
            count_steps(8, lambda x: 16 * x) > 2.5 * count_steps(8, lambda x: 4 * x) > 0
            or count_steps(12, lambda x: x**3) > 5 * count_steps(12, lambda x: x) > 0
        )


def _has_uncounted_work(candidate: Candidate, cpu_seconds: float) -> bool:
    """Only a number grows past `_MAX_SIZE`, to sizes at which one call may never return."""
    allowance = _SECONDS_PER_RUN + _SECONDS_PER_STEP * candidate.cost
    return max(candidate.profiles) > _MAX_SIZE and cpu_seconds > allowance


def _is_size_limited(candidate: Candidate, error: Exception) -> bool:
    """Whether only the size caused `error`, and the smaller sizes are enough to classify."""
    if len(candidate.profiles) < _FIT_SIZE_COUNT - 1:
        return False
    if isinstance(error, StepLimitExceeded):
        return 40 * candidate.cost > _MAX_COST
    return isinstance(error, RecursionError | MemoryError | OverflowError)


def _deduplicate_candidates(candidates: list[Candidate]) -> list[Candidate]:
    """Keep the first of each group with identical steps on every line."""
    by_path = {tuple(each.last_profile.by_line.items()): each for each in reversed(candidates)}
    return [*reversed(by_path.values())]


def _rank_shapes(candidates: list[Candidate]) -> list[Shape]:
    """Duplicates come last, by steps: the same path may fill a set on only one of them."""
    by_steps = sorted(candidates, key=lambda each: -each.steps[-1])
    return [*dict.fromkeys(c.shape for c in (*_deduplicate_candidates(candidates), *by_steps))]


def _prune_beam(candidates: list[Candidate], n: int) -> list[Candidate]:
    candidates = _deduplicate_candidates(candidates)
    by_steps = sorted(candidates, key=lambda each: -each.steps[-1])
    by_growth = sorted(candidates, key=lambda each: -each.steps[-1] / max([1, *each.steps[-3:-1]]))
    interleaved = dict.fromkeys(filter(None, chain(*zip_longest(by_steps, by_growth))))
    return list(interleaved)[: _BEAM_WIDTHS.get(n, _FINAL_BEAM_WIDTH)]


def _classify_candidates(candidates: list[Candidate]) -> WorstCase:
    slowest = max(candidates, key=lambda each: each.steps[-1])
    sizes = [*slowest.profiles]
    is_spread = slowest.cost < _LOW_COST or len(sizes) > 14
    stride = max(1, (len(sizes) - 1) // _FIT_SIZE_COUNT) if is_spread else 1
    sizes = sizes[::-stride][:_FIT_SIZE_COUNT][::-1]
    maxima = [max(c.profiles[n].steps for c in candidates if n in c.profiles) for n in sizes]
    builtin_series = get_step_series([slowest.profiles[n] for n in sizes])[1:]
    classes = [growth.find_nearest_growth(sizes, counts) for counts in (maxima, *builtin_series)]
    return WorstCase(max(filter(None, classes), default=None), slowest, sizes)
