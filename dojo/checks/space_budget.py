"""Measure an attempt's memory and call depth at increasing sizes, and check their growth."""

import ast
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import Any

from dojo.checks import incidental_slices
from dojo.checks.budgets import FAST_RUN_STEPS, BudgetExceeded, ScalingBenchmark
from dojo.checks.context import GradingContext
from dojo.checks.spec import DrillSpec
from dojo.complexity import space_class
from dojo.complexity.formula import Formula, parse_formula
from dojo.complexity.growth import EXPONENTIAL
from dojo.complexity.sampling import StopSampling, collect_samples, select_three_sizes
from dojo.complexity.space_class import SpaceSamples, Usages, get_space_class, is_flat
from dojo.execution.attempt import get_given_classes
from dojo.meter import space
from dojo.meter.steps import StepProfile, has_growing_copies
from dojo.values.nodes import NODE_CLASSES

_NOISE_BYTES = 1024
_MIN_BYTES_PER_ITEM = 0.7  # in-place work adds nothing; the smallest copy, of a string, adds one
_BYTES_PER_LEVEL = 400  # of a stack frame, or of an entry in an explicit stack
_BYTES_PER_INT = 40  # in a list, once it is too large to be cached
_FRAMES_PER_LEVEL = 8
_MAX_LOGARITHMIC_RATIO = 2.5  # from the smallest size to the largest
_MAX_MASKED_SIZE = 128  # the meter's own allocations, or one deque block, hide a shorter list
_MAX_MASKED_STRING_SIZE = 512
_MIN_DIGIT_BYTES_PER_ITEM = 0.25  # one bit, in each live copy of an int, takes 0.5
_MAX_PATH_BYTES = 16_000  # backtracking on a tiny input that takes less holds only its current path
_MAX_BYTES_PER_PATH_LEVEL = 1000
_MIN_SIZE = 12  # below it, constant overhead hides a power of the size
_MAX_AMBIGUOUS_SIZE = 20  # up to here, an m·n memo can measure like m + n
_MAX_TRACED_DEPTH = 250  # tracing an allocation walks the whole stack, so a deeper run is slow
_LINEAR = parse_formula("n")


def check_space(benchmark: ScalingBenchmark) -> Usages:
    """Return the space usage by size, or raise `BudgetExceeded`."""
    usages = _sample_space(benchmark)
    filename = benchmark.context.attempt.runner.program.filename
    small, n = min(usages), max(usages)
    trial = benchmark.create_trial(n)
    stack = parse_formula(benchmark.budget.stack or benchmark.formula.text)
    max_depth = _FRAMES_PER_LEVEL * max(2, benchmark.get_bound(n, stack))
    if _is_at_most_logarithmic(benchmark, stack) and usages[n].depth > max_depth:
        depth, line = trial.observe_action(partial(space.measure_call_depth, filename=filename))
        note = f"The recursion depth is {depth:,} at n = {n:,}, on {trial.description}."
        raise _build_failure(benchmark, usages, line, note, "Each call holds a stack frame.")
    usages = _include_new_nodes(benchmark, usages, partial(is_within_budget, benchmark))
    if not is_within_budget(benchmark, usages):
        line = trial.observe_action(partial(space.find_peak_allocation_line, filename=filename))
        if benchmark.spec.kata.policy.tolerates_copying:
            for variant, message in incidental_slices.build_variants(benchmark):
                if is_within_budget(variant, _sample_space(variant)):
                    benchmark.context.add_remark("space", message, line)
                    return usages
        note = (
            f"It takes {usages[small].extra:,} bytes at n = {small:,} "
            f"and {usages[n].extra:,} at n = {n:,}, on {trial.description}."
        )
        raise _build_failure(benchmark, usages, line, note)
    if not benchmark.formula.variables and _has_linear_ints(usages):
        reference = _sample_space(benchmark, module=benchmark.spec.kata.import_solution())
        if not _has_linear_ints(reference):
            headline = "too much space: grows like n, the budget is O(1)"
            note = f"It holds an integer of about n bits or more, on {trial.description}."
            raise BudgetExceeded("space", headline, note, line=None, growth=_LINEAR)
    return usages


def _has_linear_ints(usages: Usages) -> bool:
    """Whether integers grow with the input, as a bitmask with a bit for each item does."""
    *_, (small, before), (large, after) = usages.items()
    return after.digit_bytes - before.digit_bytes > _MIN_DIGIT_BYTES_PER_ITEM * (large - small)


def is_within_budget(benchmark: ScalingBenchmark, usages: Usages) -> bool:
    small, (middle, large) = min(usages), [*usages][-2:]
    get_bound = benchmark.get_bound
    if _is_at_most_logarithmic(benchmark, benchmark.formula):  # a ratio would be noise
        before, after = usages[middle], usages[large]
        levels = max(after.depth - before.depth, get_bound(large) - get_bound(middle), 0)
        noise = max(_MIN_BYTES_PER_ITEM * (large - middle), benchmark.budget.noise_bytes)
        return after.extra - before.extra <= noise + _BYTES_PER_LEVEL * levels
    base = max(usages[small].extra, _BYTES_PER_INT * get_bound(small), _NOISE_BYTES)
    limit = benchmark.budget.slack * base * get_bound(large) / get_bound(small)
    return usages[large].extra <= limit or _is_bounded(benchmark, usages, benchmark.formula)


def classify_accepted(
    spec: DrillSpec,
    context: GradingContext,
    results: Sequence[tuple[ScalingBenchmark, Usages]],
    timed_profiles: Sequence[tuple[ScalingBenchmark, Sequence[StepProfile]]],
    *,
    is_copying: bool = False,
) -> Formula | None:
    """Return the class of an attempt within its budgets, and remark if a lower one is possible.

    Without the `results` of a space budget, the shapes of the first time budget are measured.
    With `is_copying`, the attempt exceeds its time budget, so that does not bound its space.
    """
    timed = [benchmark for benchmark, _ in timed_profiles]
    benchmarks = [b for b, _ in results] or [b for b in timed if b.formula == timed[0].formula]
    first, budget = benchmarks[0], benchmarks[0].formula
    optimal = [parse_formula(spec.least_space)] if spec.least_space else []
    formulas = [budget, *optimal]
    ceiling = budget.without_logs if results else _get_time_ceiling(first)
    if is_copying and not results:
        ceiling = None
    if _is_script(first):  # an object's space includes all of its state
        formulas, results = [*formulas, _LINEAR], []
        ceiling = _get_time_ceiling(timed[0]) if timed else None
    if not all(is_within_budget(*each) for each in results):  # a tolerated slice
        return _LINEAR
    copiers = [b for b, profiles in timed_profiles if has_growing_copies(profiles)]
    if results and not budget.variables:
        # A budget's shapes may avoid a tolerated copy, such as `nums[k:] = [0] * zero_count`.
        for benchmark in copiers:
            if not is_flat(usages := _sample_space(benchmark)):
                context.add_remark("space", "O(1) extra space is possible.")
                return get_space_class([budget], [_build_samples(benchmark, usages)])
    if any(_is_at_most_logarithmic(b, b.formula) and not is_flat(usages) for b, usages in results):
        # There is too little growth to classify.
        return None if copiers else parse_formula(first.budget.stack or budget.text)
    results = list(results)
    shapes = [_build_samples(*each) for each in results]
    for benchmark in () if results else benchmarks:
        usages = _sample_space(benchmark, include_setup=True, stop_early=True)
        results.append((benchmark, _include_new_nodes(benchmark, usages, is_flat)))
        shapes.append(_build_samples(*results[-1]))
        # With several variables, only the other shapes can tell which of them is the cause.
        if ceiling and len(budget.variables) < 2:
            if get_space_class(formulas, shapes, ceiling) == ceiling:
                break
    if not budget.is_polynomial and _get_max_bytes(shapes) < _MAX_PATH_BYTES:
        if not all(map(_holds_one_path, shapes)):
            return None  # at such small sizes an exponential fits a power
        ceiling = budget.variable_sum
    growth = get_space_class(formulas, shapes, ceiling)
    if is_copying and growth == _LINEAR and any(map(_is_superlinear, shapes)):
        growth = None
    # Growth that is too small to classify still shows that the space is not constant.
    is_comparable = optimal and (growth or not optimal[0].variables)
    if is_comparable and not all(_is_bounded(*each, optimal[0]) for each in results):
        context.add_remark("space", f"O({optimal[0]}) extra space is possible.")
    is_small = not spec.space_budgets and first.budget.sizes[1] <= _MAX_MASKED_SIZE
    if growth and not growth.variables:
        if is_small and _builds_list(context.attempt.source.tree):
            return None
        if copiers and _may_mask_copies(spec, shapes):
            return None
    return None if growth and _is_ambiguous(first, growth, shapes) else growth


def _may_mask_copies(spec: DrillSpec, shapes: Sequence[SpaceSamples]) -> bool:
    """Whether a copy could be too short to measure, and cannot be a candidate for the result."""
    annotations = getattr(spec.kata.import_solution(), spec.target).__annotations__
    is_short = all(max(shape.usages) <= _MAX_MASKED_STRING_SIZE for shape in shapes)
    return is_short and annotations.get("return") in (int, bool)


def _is_ambiguous(
    benchmark: ScalingBenchmark, growth: Formula, shapes: Sequence[SpaceSamples]
) -> bool:
    """Whether a larger class than `growth` could give the same measurements."""
    if not growth.is_polynomial:
        return True  # the sizes are too close to separate 2^n from n·2^n
    is_sum = growth.degree == 1 and len(growth.variables) > 1
    if is_sum and all(max(shape.usages) <= _MAX_AMBIGUOUS_SIZE for shape in shapes):
        return True
    return _may_hide_table(benchmark, growth)


def _may_hide_table(benchmark: ScalingBenchmark, growth: Formula) -> bool:
    """A cell takes one pointer, so row headers and stack frames can outweigh a small 2D table."""
    budget = benchmark.formula
    if growth.degree != 1 or budget.is_polynomial and budget.degree < 2:
        return False
    return any(
        isinstance(node, ast.ListComp)
        and _has_variable_length(node)
        and _has_variable_length(node.elt)
        for node in ast.walk(benchmark.context.attempt.source.tree)
    )


def _has_variable_length(node: ast.expr) -> bool:
    """Whether `node` builds a list, by repetition or comprehension, whose length is no literal."""
    match node:
        case ast.BinOp(ast.List(), ast.Mult(), length):
            return not isinstance(length, ast.Constant)
        case ast.ListComp(
            _, [ast.comprehension(iter=ast.Call(ast.Name("range"), [ast.Constant()]))]
        ):
            return False
    return isinstance(node, ast.ListComp)


def _builds_list(tree: ast.Module) -> bool:
    for node in ast.walk(tree):
        match node:
            case ast.List() | ast.ListComp() | ast.Call(ast.Name("list" | "deque" | "sorted")):
                return True
            case ast.Call(ast.Attribute(attr="deque" | "copy" | "sort")) | ast.Slice(None, None):
                return True
    return False


def classify_slow_attempt(benchmark: ScalingBenchmark, error: BudgetExceeded) -> Formula | None:
    """Measure each shape of a failed time budget, at the sizes where the attempt is still fast."""
    budget, sizes = benchmark.formula, [profile.n for profile in error.fast_profiles]
    is_exponential = error.growth is EXPONENTIAL or not budget.is_polynomial
    if not sizes and error.profiles and not is_exponential:
        sizes = [error.profiles[0].n // 2]
    if not sizes or sizes[-1] < _MIN_SIZE and not is_exponential:
        return None
    sizes = select_three_sizes(sizes)
    while len(sizes) < 3 and budget.is_polynomial and sizes[0] >= 4:
        sizes.insert(0, max(2, sizes[0] // 4))
    growth, shapes = None, []
    for other in (replace(benchmark, shape=shape) for shape in benchmark.budget.on):
        if len(usages := _sample_fast_sizes(other, sizes)) > 1:
            shapes.append(_build_samples(other, usages))
            growth = get_space_class([budget], shapes)
            if growth and growth.variables and growth == budget.without_logs:
                break
    if growth and is_exponential and _get_max_bytes(shapes) > _MAX_PATH_BYTES:
        return None  # at such small sizes an exponential fits a power
    if growth and not growth.variables and has_growing_copies(error.profiles):
        return None if _may_mask_copies(benchmark.spec, shapes) else growth
    if growth and 2 <= growth.degree < budget.degree and sizes[-1] <= _MAX_MASKED_SIZE:
        return None  # a hash table grows fourfold at a time, which hides one more power
    if growth and _may_hide_table(benchmark, growth):
        return None
    return None if growth == _LINEAR and any(map(_is_superlinear, shapes)) else growth


def _sample_space(
    benchmark: ScalingBenchmark,
    *,
    include_setup: bool = False,
    module: Any = None,
    stop_early: bool = False,
) -> Usages:
    """Measure at three sizes. With `stop_early`, skip the largest if the others are conclusive."""
    sizes = select_three_sizes(benchmark.budget.input_sizes)
    return collect_samples(
        sizes,
        lambda n: benchmark.create_trial(n).measure_space(
            include_setup=include_setup, module=module, warm_up=n == sizes[0]
        ),
        lambda usages: stop_early and _is_conclusive(benchmark, usages),
    )


def _sample_fast_sizes(benchmark: ScalingBenchmark, sizes: Sequence[int]) -> Usages:
    """Stop at an error: the drill has not checked the attempt on this shape at these sizes."""
    is_first = True

    def measure_size(n: int) -> space.SpaceUsage | None:
        nonlocal is_first
        trial = benchmark.create_trial(n)
        try:
            if not trial.is_allowed:
                return None
            if trial.count_steps(2 * FAST_RUN_STEPS).finished:
                warm_up, is_first = is_first, False
                return trial.measure_space(include_setup=True, warm_up=warm_up)
        except Exception as error:
            raise StopSampling from error
        raise StopSampling

    return collect_samples(sizes, measure_size, lambda u: u[max(u)].depth >= _MAX_TRACED_DEPTH / 4)


def _is_conclusive(benchmark: ScalingBenchmark, usages: Usages) -> bool:
    """Whether two sizes show constant space; or linear space, under a linear time budget."""
    (small, first), (middle, last) = usages.items()
    if last.depth > _MAX_TRACED_DEPTH:
        return True
    if last.item_count:  # a log factor in a table takes three sizes to show
        return False
    if is_flat(usages):
        return middle >= 512 and first.depth == last.depth
    if _get_time_ceiling(benchmark) != _LINEAR or benchmark.get_values(middle)["n"] != middle:
        return False
    return last.extra - first.extra > max(4 * (middle - small), 3 * _NOISE_BYTES)


def _get_time_ceiling(benchmark: ScalingBenchmark) -> Formula | None:
    """Time bounds space, since each unit of memory takes a step to write."""
    formula = benchmark.formula.without_logs
    if _is_script(benchmark):
        return None if formula.variables else _LINEAR
    return formula if formula.variables else None


def _is_script(benchmark: ScalingBenchmark) -> bool:
    case = benchmark.create_trial(benchmark.budget.sizes[0]).case
    return bool(case and case.script)


def _is_superlinear(shape: SpaceSamples) -> bool:
    """Whether the bytes per item double, as when n² characters outgrow n string headers."""
    slopes = [
        (after.extra - before.extra) / (large - small)
        for (small, before), (large, after) in pairwise(shape.usages.items())
    ]
    return shape.usages[max(shape.usages)].extra > _MAX_PATH_BYTES and slopes[-1] > 2 * slopes[0]


def _holds_one_path(shape: SpaceSamples) -> bool:
    """Whether the last levels of a search add no more than a few frames each."""
    *_, (small, before), (large, after) = shape.usages.items()
    return after.extra - before.extra <= _MAX_BYTES_PER_PATH_LEVEL * (large - small)


def _get_max_bytes(shapes: Sequence[SpaceSamples]) -> int:
    return max(usage.extra for shape in shapes for usage in shape.usages.values())


def _build_samples(benchmark: ScalingBenchmark, usages: Usages) -> SpaceSamples:
    return SpaceSamples(usages, [*map(benchmark.get_values, usages)])


def _build_failure(
    benchmark: ScalingBenchmark, usages: Usages, line: int | None, *notes: str
) -> BudgetExceeded:
    budget = benchmark.formula
    growth = get_space_class([budget], [_build_samples(benchmark, usages)])
    if growth in (budget, parse_formula("1")) or max(usages) <= 32:  # overhead dominates there
        growth = None
    rate = f"grows like {growth}, " if growth else ""
    headline = f"too much space: {rate}the budget is O({budget})"
    return BudgetExceeded("space", headline, *notes, line=line, growth=growth)


def _is_bounded(benchmark: ScalingBenchmark, usages: Usages, formula: Formula) -> bool:
    if is_flat(usages):
        return True
    if space_class.has_deep_stack(usages) and _is_at_most_logarithmic(benchmark, formula):
        return False
    return space_class.is_upper_bound(formula, _build_samples(benchmark, usages).series)


def _is_at_most_logarithmic(benchmark: ScalingBenchmark, formula: Formula) -> bool:
    small, large = (benchmark.get_bound(n, formula) for n in benchmark.budget.sizes)
    return large < _MAX_LOGARITHMIC_RATIO * small


def _include_new_nodes(
    benchmark: ScalingBenchmark, usages: Usages, is_small: Callable[[Usages], bool]
) -> Usages:
    """The result is not counted, unless it has new nodes where the reference relinks the input."""

    def include_result(usages: Usages) -> Usages:
        return {n: usage._replace(extra=usage.peak) for n, usage in usages.items()}

    kata, with_result = benchmark.spec.kata, include_result(usages)
    has_nodes = get_given_classes(kata).keys() & NODE_CLASSES
    if not has_nodes or not is_small(usages) or is_small(with_result):
        return usages
    reference = _sample_space(benchmark, module=kata.import_solution())
    return with_result if is_small(include_result(reference)) else usages
