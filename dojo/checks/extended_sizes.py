"""Test sizes above a budget's range, if there is evidence that the range is too small.

The evidence is a step count that is still diverging at the largest size, a large constant in the
attempt's source, or a call of a library function that has no cost model.
"""

import gc
import time
from collections.abc import Callable
from contextlib import suppress
from math import log

from dojo.checks import copying, time_budget
from dojo.checks.budgets import ScalingBenchmark
from dojo.checks.trials import Trial
from dojo.execution.faults import Fault
from dojo.generators.source_features import find_large_constants
from dojo.meter.space import Action
from dojo.meter.steps import StepProfile

_MAX_STEPS = 2_500_000  # as extrapolated from the smaller sizes
_MAX_SIZE = 250_000
_DIVERGENCE_RATIO = 1.25  # times the budget's growth, from a quarter of the size; a log gives 1.2
_WIDE_SLACK = 5  # from here on, a drill intends a diverging step count to be only a remark
_SIZE_RATIO = 8  # two timings are this many times apart in size
_MARGIN = 3.5  # hidden linear work gives 8; a log factor and cache misses together give under 2.5
_MIN_SECONDS = 0.04
_REPEAT_COUNT = 3


def check_extended_sizes(benchmark: ScalingBenchmark, profiles: list[StepProfile]) -> None:
    if benchmark.formula.is_polynomial:
        is_copying = copying.is_tolerated(benchmark, profiles)
        if benchmark.budget.slack < _WIDE_SLACK:
            _check_divergence(benchmark, profiles, is_copying)
        _check_above_constants(benchmark, profiles[-1])
        if not is_copying:  # a timing cannot exclude the copying
            _time_unmodeled_calls(benchmark, profiles)


def _check_divergence(
    benchmark: ScalingBenchmark, profiles: list[StepProfile], is_copying: bool
) -> None:
    """A table that grows by 1,001 buckets at a time looks nearly flat up to a few thousand."""
    last = profiles[-1]
    if is_copying:
        profiles = [profile.exclude_transfers() for profile in profiles]
    samples = profiles[::2]
    rate = min(
        max(profile.steps, 100) / benchmark.get_total_bound(profile.n) for profile in profiles[-2:]
    )

    def is_diverging() -> bool:
        lower, upper = samples[-2:]
        allowed = (
            _DIVERGENCE_RATIO
            * benchmark.get_total_bound(upper.n)
            / benchmark.get_total_bound(lower.n)
        )
        return upper.steps > allowed * max(lower.steps, 100)

    while (
        len(samples) > 1
        and is_diverging()
        and _is_feasible_size(benchmark, last, n := 4 * samples[-1].n)
    ):
        allowed = benchmark.budget.slack * rate * benchmark.get_total_bound(n)
        try:
            if is_copying:
                samples.append(copying.count_steps(benchmark, n).exclude_transfers())
            else:
                samples.append(benchmark.create_trial(n).count_steps(2 * allowed))
        except RecursionError, MemoryError:
            return
        if samples[-1].steps > allowed:
            raise time_budget.build_failure(benchmark, samples)


def _check_above_constants(benchmark: ScalingBenchmark, last: StepProfile) -> None:
    """A sentinel such as 9999 works as infinity only until an answer exceeds it."""
    for constant in find_large_constants(benchmark.context.attempt.source.tree):
        sizes = (n for n in (2 * constant + 2, 3 * constant // 2, constant + 2) if n > last.n)
        if n := next((n for n in sizes if _is_feasible_size(benchmark, last, n)), None):
            with suppress(RecursionError, MemoryError):
                benchmark.create_trial(n).count_steps(10 * _MAX_STEPS, check=True)
            return


def _time_unmodeled_calls(benchmark: ScalingBenchmark, profiles: list[StepProfile]) -> None:
    """CPU time, with a wide margin and the best of several runs, to tolerate system load."""
    unmodeled = benchmark.context.attempt.runner.program.step_counter.unmodeled_calls
    last = profiles[-1]
    suspects = {name: line for name, line in unmodeled.items() if last.by_line[line]}
    n = profiles[len(profiles) // 2].n if last.n >= 1024 else last.n
    while (
        suspects
        and n <= _SIZE_RATIO * last.n
        and (n <= last.n or _is_feasible_size(benchmark, last, n))
    ):
        small, large = benchmark.create_trial(n // _SIZE_RATIO), benchmark.create_trial(n)
        seconds = _measure_seconds(large) if large.is_allowed else 0
        if seconds > _MIN_SECONDS and small.is_allowed:
            allowed = _MARGIN * benchmark.get_total_bound(n) / benchmark.get_total_bound(small.n)
            # Windows counts CPU time in ticks too long for this one. The wall clock overestimates.
            base = min(_measure_seconds(small, time.perf_counter) for _ in range(_REPEAT_COUNT))
            if any(_measure_seconds(large) <= allowed * base for _ in range(_REPEAT_COUNT - 1)):
                return
            name = max(suspects, key=lambda name: last.by_line[suspects[name]])
            raise Fault(
                "time",
                f"too slow: grows faster than its budget, O({benchmark.formula})",
                f"From n = {small.n:,} to {n:,}, on {large.description}, its time grows more than "
                f"{allowed:.0f}-fold.",
                f"The uncounted work is most likely inside {name}().",
                line=suspects[name],
            )
        n *= 2 if seconds > _MIN_SECONDS / 16 else 4


def _measure_seconds(trial: Trial, clock: Callable[[], float] = time.thread_time) -> float:
    def time_action(action: Action) -> float:
        gc.disable()  # its passes grow with all that the process holds
        try:
            start = clock()
            action()
            return clock() - start
        finally:
            gc.enable()

    with suppress(RecursionError, MemoryError):
        return trial.observe_action(time_action)
    return 0


def _is_feasible_size(benchmark: ScalingBenchmark, last: StepProfile, n: int) -> bool:
    """Whether the statement allows that size, and it would not take long."""
    spec, before = benchmark.spec, benchmark.budget.input_sizes[-2]
    if spec.kata.policy.constrained_inputs and not spec.allows:
        return False
    # Even building the input may be too much, so its cost is judged from the sizes below.
    bound_ratio = benchmark.get_total_bound(last.n) / benchmark.get_total_bound(before)
    degree = max(1, log(bound_ratio) / log(last.n / before))
    is_cheap = max(last.steps, last.n) * (n / last.n) ** degree < _MAX_STEPS
    return n <= _MAX_SIZE and is_cheap and benchmark.create_trial(n).is_allowed
