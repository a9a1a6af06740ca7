"""Derive variants of a budget's input shapes, and find those that cost an attempt far more."""

import ast
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import islice, product
from statistics import median_low
from typing import Any

from dojo.checks import time_budget
from dojo.checks.budgets import FAST_RUN_STEPS, ScalingBenchmark
from dojo.checks.cases import get_cases
from dojo.checks.context import GradingContext
from dojo.checks.spec import DrillSpec, Shape
from dojo.execution.attempt import Attempt, get_given_classes
from dojo.execution.source import Source
from dojo.generators.shapes import described
from dojo.generators.strategies import Script
from dojo.values.copying import Copier
from dojo.values.nodes import find_reachable_nodes, get_node_value, is_node

type Transform = Callable[[list[Any]], list[Any]]  # of one argument's items

_SCREENING_SIZE = 64
_COST_RATIO = 3  # to the costliest declared shape, above which a derived one is suspect
_GROWTH_RATIO = 1.25  # to the budget's growth as the size doubles; a log factor gives 1.17
_MAX_TOTAL_COST = 30_000  # of screening, in steps
# Building, validating and copying an item takes as long as this many steps.
_LIST_ITEM_COST, _OBJECT_COST = 12, 60
_MAX_BENCHMARK_COUNT = 2
_PIVOT_TERMS = re.compile("pivot|partition|quick_?(select|sort)|random", re.IGNORECASE)


def find_costlier_benchmarks(results: Sequence[time_budget.TimeResult]) -> list[ScalingBenchmark]:
    """Return benchmarks on derived shapes, given the `results` on the declared ones.

    A shape that may earn only a remark is its budget's `worst_case`.
    """
    if not results or not (first := results[0][0]).spec.allows or not first.formula.is_polynomial:
        return []
    # A later budget with another formula is for a special case, such as sorted input.
    general = [each for each in results if each[0].formula == first.formula]
    # A derived shape may resemble any declared one, so it gets the largest slack.
    budget = replace(first.budget, strict=False, slack=max(b.budget.slack for b, _ in general))
    shapes = _screen_shapes([each for each in general if each[0].budget is first.budget])
    benchmarks = []
    for shape in islice(shapes, _MAX_BENCHMARK_COUNT):
        worst_case = [shape] if _may_be_average_case(first) else []
        derived = replace(budget, on=[shape], worst_case=worst_case)
        benchmarks.append(replace(first, budget=derived, shape=shape))
    return [*filter(_is_met_by_reference, benchmarks)]


def _may_be_average_case(benchmark: ScalingBenchmark) -> bool:
    """Quickselect and quicksort can appear in any kata, and have a worst case by design."""
    source = benchmark.context.attempt.source
    swaps_items = any(  # as an in-place partition does
        isinstance(node, ast.Tuple)
        and isinstance(node.ctx, ast.Store)
        and sum(isinstance(target, ast.Subscript) for target in node.elts) > 1
        for node in ast.walk(source.tree)
    )
    return bool(benchmark.budget.worst_case or swaps_items or _PIVOT_TERMS.search(source.text))


def _screen_shapes(declared: Sequence[time_budget.TimeResult]) -> Iterator[Shape]:
    """Yield each derived shape that is costly at a small size, and outgrows the budget there."""
    first, profiles = declared[0]
    sizes = [profile.n for profile in profiles if profile.n <= _SCREENING_SIZE]
    n, index = max(sizes, default=_SCREENING_SIZE), max(len(sizes) - 1, 0)
    base_steps = max(profiles[index].steps for _, profiles in declared)
    if not sizes:
        base_steps = int(base_steps * (n / profiles[0].n) ** min(first.formula.degree, 1))
    case = first.create_trial(profiles[0].n).case
    has_objects = case and (case.script or any(map(is_node, case.args)))
    run_cost = max(base_steps, n * (_OBJECT_COST if has_objects else _LIST_ITEM_COST))
    pairs = product(_VARIANTS, first.budget.on)
    for alternatives, original in islice(pairs, _MAX_TOTAL_COST // run_cost):
        shapes = (derive_shape(first.spec, original, text) for text in alternatives)
        benchmarks = (replace(first, shape=shape) for shape in shapes)
        with suppress(Exception):  # a wrong answer is for the search to find, on a small input
            benchmark = next((b for b in benchmarks if b.create_trial(n).is_allowed), None)
            if benchmark and _is_suspect(benchmark, n, _COST_RATIO * max(base_steps, n)):
                yield benchmark.shape


def _is_suspect(benchmark: ScalingBenchmark, n: int, threshold: int) -> bool:
    profile = benchmark.create_trial(n).count_steps(FAST_RUN_STEPS)
    if not profile.finished or profile.steps <= threshold:
        return not profile.finished
    bound_ratio = benchmark.get_total_bound(n) / benchmark.get_total_bound(n // 2)
    half = benchmark.create_trial(n // 2).count_steps(FAST_RUN_STEPS)
    return profile.steps > _GROWTH_RATIO * bound_ratio * half.steps


def _is_met_by_reference(benchmark: ScalingBenchmark) -> bool:
    kata = benchmark.spec.kata
    context = GradingContext(Attempt(kata, Source.from_reference(kata)))
    reference = replace(benchmark, context=context)
    with suppress(Exception):  # the drill does not promise that the reference accepts this shape
        if all(reference.create_trial(n).is_allowed for n in benchmark.budget.input_sizes):
            return time_budget.is_within_budget(reference, time_budget.sample_steps(reference))
    return False


@cache
def derive_shape(spec: DrillSpec, shape: Shape, description: str) -> Shape:
    """The result raises ValueError at a size where the transform does not change the input."""

    def build_arguments(n: int) -> tuple[Any, ...]:
        if not (case := get_cases(spec).get_shaped_case(shape, n)):
            raise ValueError("the shape sets up its own action, and has no arguments")
        return _transform_arguments(spec, case.args, _TRANSFORMS[description])

    original = (shape.__doc__ or "").strip().partition("\n")[0].removesuffix(".")
    return described(f"{original}, but {description}.", build_arguments)


def _transform_arguments(
    spec: DrillSpec, args: tuple[Any, ...], transform: Transform
) -> tuple[Any, ...]:
    is_changed = False

    def transform_items(items: list[Any]) -> list[Any]:
        nonlocal is_changed
        if not items or type(items[0]) not in (int, float, str, list, tuple):
            return items
        result = transform(items)
        is_changed |= result != items
        return result

    def transform_argument(value: Any) -> Any:
        match value:
            case str():
                return "".join(transform_items([*value]))
            case list():
                return transform_items(value)
            case Script():
                return _transform_script(value, transform_items)
        return value

    if is_node(args[0]):
        classes = get_given_classes(spec.kata)
        args = Copier(classes, classes)(args)
        nodes, _ = find_reachable_nodes(args[:1])
        if hasattr(args[0], "left") and transform in (_reverse_items, _mirror_items):
            is_changed = True
            for node in nodes:
                node.left, node.right = node.right, node.left
                node.val = -node.val if transform is _mirror_items else node.val
        else:
            for node, value in zip(nodes, transform_items([*map(get_node_value, nodes)])):
                node.val = value
    result = tuple(map(transform_argument, args))
    if not is_changed:
        raise ValueError("the transform changes no argument")
    return result


def _transform_script(script: Script, transform: Transform) -> Script:
    """Transform the sequence of the calls' first arguments, if numeric; keep the methods' order."""
    calls = [*script.before, *script.steps]
    indices = [index for index, call in enumerate(calls) if call[1:] and type(call[1]) is int]
    for index, value in zip(indices, transform([calls[index][1] for index in indices])):
        calls[index] = (calls[index][0], value, *calls[index][2:])
    return replace(script, before=calls[: len(script.before)], steps=calls[len(script.before) :])


def _is_numeric(items: list[Any]) -> bool:
    return {int, float}.issuperset(map(type, items))


def _is_ordered(items: list[Any]) -> bool:
    return _is_numeric(items) or {str}.issuperset(map(type, items))


def _reverse_items(items: list[Any]) -> list[Any]:
    return items[::-1]


def _negate_items(items: list[Any]) -> list[Any]:
    return [-item for item in items] if _is_numeric(items) else items


def _reflect_items(items: list[Any]) -> list[Any]:
    if not _is_ordered(items):
        return items
    values = sorted(set(items))
    return [*map(dict(zip(values, reversed(values))).__getitem__, items)]


def _mirror_items(items: list[Any]) -> list[Any]:
    return _negate_items(items[::-1]) if _is_numeric(items) else items


def _repeat_maximum(items: list[Any]) -> list[Any]:
    return [*map(min, items, [median_low(items)] * len(items))] if _is_ordered(items) else items


def _repeat_minimum(items: list[Any]) -> list[Any]:
    return [*map(max, items, [median_low(items)] * len(items))] if _is_ordered(items) else items


# Of each group, the first transform that the statement allows is used.
_VARIANTS: list[dict[str, Transform]] = [
    {"reversed": _reverse_items, "reversed and negated": _mirror_items},
    {"with the larger half of the values lowered to the median": _repeat_maximum},
    {"with the smaller half of the values raised to the median": _repeat_minimum},
    {"negated": _negate_items, "with small and large values exchanged": _reflect_items},
]
_TRANSFORMS = {text: transform for group in _VARIANTS for text, transform in group.items()}
