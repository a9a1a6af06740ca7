"""Decide whether growth that comes from copying, shifting or relaying items is only a remark."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, log

from dojo.checks.budgets import ScalingBenchmark
from dojo.checks.cases import Case
from dojo.checks.trials import Trial
from dojo.complexity.fitting import Series
from dojo.complexity.growth import is_exponential
from dojo.execution.runner import DEFAULT_STEP_LIMIT
from dojo.meter.steps import StepProfile, Transfer

_MAX_BYTES = 10**10  # about a second of copying
_MAX_SIZE = 2**20  # a shape that is allowed at this size counts as unbounded
_MIN_EXCESS_DEGREE = 0.5  # above the budget's; a log factor adds less
_MIN_SMALL_SIZE_DEGREE = 0.85
_MAX_RECORD_LENGTH = 3  # of a point, an interval or an edge; a longer list is a grid's row
_MIN_SHARE = 0.05  # of the steps at the largest size
_REPLACEMENTS = {
    Transfer.COPY: "Pass indices instead of copies, or append to one shared list.",
    Transfer.SHIFT: "Use the end of the list, or collections.deque, which is O(1) at both ends.",
    Transfer.RELAY: "Yield from one generator with an explicit stack, or append to one list.",
}


def is_excessive(
    benchmark: ScalingBenchmark,
    profiles: Sequence[StepProfile],
    min_degree: float = _MIN_EXCESS_DEGREE,
) -> bool:
    """Whether the rule applies to this budget, and transfers outgrow it by a power of the size."""
    profiles = [profile for profile in profiles if profile.finished]
    if not benchmark.spec.kata.policy.tolerates_copying or len(profiles) < 2:
        return False
    before, last = profiles[-2:]
    min_item_count = max(_MIN_SHARE * last.steps, benchmark.get_bound(last.n))
    if not before.transfers or _count_items(last) < min_item_count:
        return False
    if not benchmark.formula.degree or benchmark.create_trial(last.n).call_count > 1:
        return False  # under a logarithmic or per-call budget, this cost is the point of the kata
    bound_ratio = benchmark.get_bound(last.n) / benchmark.get_bound(before.n)
    excess = _count_items(last) / _count_items(before) / bound_ratio
    return log(excess, last.n / before.n) > min_degree


def needs_remark(benchmark: ScalingBenchmark, profiles: Sequence[StepProfile]) -> bool:
    """An exponential budget has small sizes, at which a lower-order term can add half a degree."""
    min_degree = _MIN_EXCESS_DEGREE if benchmark.formula.is_polynomial else _MIN_SMALL_SIZE_DEGREE
    return is_excessive(benchmark, profiles, min_degree)


def is_tolerated(benchmark: ScalingBenchmark, profiles: Sequence[StepProfile]) -> bool:
    """Whether transfers are excessive, but move at most `_MAX_BYTES` on the largest valid input."""
    if not is_excessive(benchmark, profiles):
        return False
    profiles = [profile for profile in profiles if profile.finished]
    sizes, amounts = [each.n for each in profiles], [*map(_count_bytes, profiles)]
    if benchmark.formula.is_polynomial and is_exponential(sizes, amounts):
        return False
    degree = max(1, log(amounts[-1] / amounts[-2], sizes[-1] / sizes[-2]))
    costly_size = int(sizes[-1] * (_MAX_BYTES / amounts[-1]) ** (1 / degree))
    return not is_size_allowed(benchmark, costly_size)


def is_size_allowed(benchmark: ScalingBenchmark, size: int) -> bool:
    """Whether `allows` accepts an input of this size, on any shape of the budget."""
    size, large = min(size, _MAX_SIZE), benchmark.budget.sizes[1]
    trials = [replace(benchmark, shape=shape).create_trial(large) for shape in benchmark.budget.on]
    return any(_allows_repetition(each, size) for each in trials) or any(
        _allows_growth(each, size) for each in trials
    )


def _allows_growth(trial: Trial, size: int) -> bool:
    """Double the size, so that no input is built far beyond the statement's limit."""
    while trial.n < size:
        previous, trial = trial, replace(trial, n=min(2 * trial.n, size))
        if not trial.is_allowed:
            return False
        if trial.case and previous.case and trial.case.args == previous.case.args:
            return False  # the shape has stopped growing
    return True


def _allows_repetition(trial: Trial, size: int) -> bool:
    """Repeat the longest argument: an ascending shape may leave the range of values first."""
    args = list(trial.case.args) if trial.case else []
    lengths = [len(each) if isinstance(each, list | str) else 0 for each in args]
    if not any(lengths):
        return False
    index = lengths.index(max(lengths))
    if isinstance(row := args[index][0], list) and len(row) > _MAX_RECORD_LENGTH:
        return False  # a grid grows in both dimensions
    args[index] = (args[index] * ceil(size / trial.n))[: lengths[index] * size // trial.n]
    return Case(trial.spec, tuple(args)).is_allowed


def count_steps(benchmark: ScalingBenchmark, n: int, *, check: bool = False) -> StepProfile:
    """Run under a limit that approximates time, since transfers take many steps but little time."""
    return benchmark.create_trial(n).count_steps(DEFAULT_STEP_LIMIT, exact=False, check=check)


def build_series(benchmark: ScalingBenchmark, profiles: Sequence[StepProfile]) -> Series:
    """The transfers alone, whose growth the other steps would dilute."""
    sizes = [profile.n for profile in profiles]
    return Series(sizes, [*map(benchmark.get_values, sizes)], [*map(_count_items, profiles)])


def add_remark(benchmark: ScalingBenchmark, profile: StepProfile) -> None:
    line, reason = max(profile.transfers, key=profile.transfers.__getitem__)
    assert reason.transfer
    message = f"O({benchmark.formula}) is possible. {reason.text} {_REPLACEMENTS[reason.transfer]}"
    benchmark.context.add_remark("time", message, line)


def _count_items(profile: StepProfile) -> int:
    return sum(profile.transfers.values())


def _count_bytes(profile: StepProfile) -> int:
    return sum(count * reason.item_bytes for (_, reason), count in profile.transfers.items())
