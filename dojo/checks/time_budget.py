"""Count an attempt's steps at increasing sizes, and check their growth against a budget."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from math import inf, log
from statistics import fmean

from dojo.checks import copying
from dojo.checks.budgets import BudgetExceeded, ScalingBenchmark
from dojo.checks.context import GradingContext
from dojo.checks.spec import DrillSpec
from dojo.checks.time_cause import explain_slowness
from dojo.complexity import time_class
from dojo.complexity.formula import Formula, parse_formula
from dojo.complexity.growth import EXPONENTIAL, is_exponential
from dojo.complexity.sampling import StopSampling, collect_samples, generate_probe_sizes
from dojo.complexity.time_class import TimeClass
from dojo.execution.faults import Fault
from dojo.execution.runner import DEFAULT_STEP_LIMIT
from dojo.meter.steps import StepProfile

type Profiles = list[StepProfile]  # by increasing size
type TimeResult = tuple[ScalingBenchmark, Profiles]

_MIN_BASE_STEPS = 20  # a smaller count is too noisy to be the base of a ratio
_SLOW_RUN_STEPS = 1_000_000  # far more than any reference takes
_SEED_COUNT = 11
_MAX_AVERAGED_STEPS = 25_000  # of a run within the budget, whose class a lucky seed could lower
_WORSE_SHAPE_RATIO = 4  # of steps at one size, above which two shapes may differ in class
_MAX_EXPONENTIAL_SIZE = 64  # no exponential attempt finishes at this size


def check_time(benchmark: ScalingBenchmark, passed: Sequence[TimeResult] = ()) -> Profiles:
    """Return the step profiles, or raise `BudgetExceeded`."""
    profiles = sample_steps(benchmark)
    if _is_seed_dependent(benchmark, profiles):
        limit = 2 * get_step_limit(benchmark, profiles)
        profiles = [_count_mean_steps(benchmark, n, limit) for n in benchmark.budget.input_sizes]
    if not is_within_budget(benchmark, profiles):
        if not (tolerated := _sample_despite_copying(benchmark, profiles)):
            raise build_failure(benchmark, profiles, passed)
        profiles = tolerated
    benchmark.context.budget_step_count += profiles[-1].steps
    return profiles


def check_worst_case(benchmark: ScalingBenchmark) -> BudgetExceeded | None:
    """Remark if an attempt that otherwise meets the budget exceeds it on a worst-case shape."""
    for shape in benchmark.budget.worst_case:
        worst = replace(benchmark, shape=shape)
        if not is_within_budget(worst, profiles := sample_steps(worst)):
            error = build_failure(worst, profiles)
            cost = f"O({error.growth})" if isinstance(error.growth, Formula) else "slower"
            message = (
                f"It meets the budget on other inputs, but its worst case is {cost}, on "
                f"{worst.create_trial(0).description}. {benchmark.budget.advice}"
            )
            benchmark.context.add_remark("time", message, error.failure.line)
            return error
    return None


def is_within_budget(benchmark: ScalingBenchmark, profiles: Profiles) -> bool:
    last, budget = profiles[-1], benchmark.budget
    if not last.finished or last.n < budget.sizes[1]:
        return False
    is_within_limit = last.steps <= get_step_limit(benchmark, profiles)
    return is_within_limit and (not budget.strict or _is_bounded(benchmark, profiles))


def sample_steps(benchmark: ScalingBenchmark, *, check: bool = True) -> Profiles:
    """Count steps at each input size; stop once the budget is clearly exceeded."""
    smallest, *sizes = benchmark.budget.input_sizes
    trial = benchmark.create_trial(smallest)
    profiles = [trial.count_steps(_SLOW_RUN_STEPS, exact=False, check=check)]
    if not profiles[0].finished:
        if probes := _probe_exponential(benchmark, smallest):
            return probes
        profiles = [trial.count_steps(DEFAULT_STEP_LIMIT, exact=False, check=check)]
    for n in sizes:
        if not (last := profiles[-1]).finished:
            break
        if last.n < _MAX_EXPONENTIAL_SIZE and last.steps > _SLOW_RUN_STEPS / 20:
            if probes := _probe_exponential(benchmark, last.n + 1):
                return probes
        if last.steps > _SLOW_RUN_STEPS and _exceeds_by_power(benchmark, profiles):
            break
        trial, limit = benchmark.create_trial(n), get_step_limit(benchmark, profiles)
        profiles.append(trial.count_steps(limit, check=check and n == sizes[-1]))
    return profiles


def get_step_limit(benchmark: ScalingBenchmark, profiles: Profiles) -> float:
    """Return the limit at the largest size. One size may be a best case, so three are bases."""
    small, large = benchmark.budget.sizes
    get_bound = benchmark.get_total_bound

    def extrapolate_limit(base: StepProfile) -> float:
        slack = benchmark.budget.slack ** (log(large / base.n) / log(large / small))
        floor = max(get_bound(small), _MIN_BASE_STEPS) if base.n == small else 0
        return float(slack * max(base.steps, floor) * get_bound(large) / get_bound(base.n))

    return max(extrapolate_limit(base) for base in profiles[:3] if base.n < large)


def build_failure(
    benchmark: ScalingBenchmark, profiles: Profiles, passed: Sequence[TimeResult] = ()
) -> BudgetExceeded:
    growth, evidence = classify_rejected(benchmark, profiles, passed)
    headline = f"too slow: grows faster than its budget, O({benchmark.formula})"
    if growth:
        rate = "exponentially" if growth is EXPONENTIAL else f"like {growth}"
        headline = f"too slow: grows {rate}, the budget is O({benchmark.formula})"
    profile = evidence[-1] if growth else profiles[-1]
    line, notes = explain_slowness(benchmark, profile, evidence or profiles)
    return BudgetExceeded("time", headline, *notes, line=line, growth=growth, profiles=evidence)


def classify_rejected(
    benchmark: ScalingBenchmark, profiles: Profiles, passed: Sequence[TimeResult] = ()
) -> tuple[TimeClass | None, Profiles]:
    """Return the class of an attempt that is over budget, and the profiles that show it."""
    budget, finished = benchmark.formula, [profile for profile in profiles if profile.finished]
    if _is_exponential(benchmark, finished):
        return EXPONENTIAL, finished
    if not profiles[-1].finished and all(each.n < _MAX_EXPONENTIAL_SIZE for each in finished):
        if probes := _probe_exponential(benchmark, profiles[-1].n):
            return EXPONENTIAL, probes
    # The shapes that passed show which of two correlated variables is the cause.
    others = [other.build_series(each)[0] for other, each in passed if other.formula == budget]
    # Constant terms hide the growth at small sizes, so the largest three are tried first.
    for size_count in (3, 5) if finished else ():
        evidence = _get_last_profiles(benchmark, finished, size_count)
        if len(evidence) > 2 and not _is_bounded(benchmark, evidence):
            series = benchmark.build_series(evidence)
            growth = time_class.get_rejected_time_class(budget, [*series, *others])
            if not growth and "n" not in budget.variables:
                growth = _classify_by_size(benchmark, evidence)
            # A linear term beside a large constant fits √n, until the unfinished size is measured.
            if isinstance(growth, Formula) and growth.has_roots and not profiles[-1].finished:
                if completed := _try_count_steps(benchmark, profiles[-1].n):
                    return classify_rejected(benchmark, [*finished, completed], passed)
            if growth and _explains_failure(benchmark, growth):
                return growth, evidence
    return None, finished


def classify_accepted(
    spec: DrillSpec, context: GradingContext, results: Sequence[TimeResult]
) -> Formula | None:
    """Return the class of an attempt within its budgets, and remark if a lower one is possible."""
    budget = results[0][0].formula
    optimal = [parse_formula(spec.best_time)] if spec.best_time else []
    candidates, series, copying_series = [*optimal], [], []
    results = [each for each in results if each[0].budget.asymptotic]
    for benchmark, profiles in results:  # before the other remarks, since only the first is shown
        if copying.needs_remark(benchmark, profiles):
            copying.add_remark(benchmark, profiles[-1])
    for benchmark, profiles in results:
        formula = benchmark.formula
        goals = [formula] if formula.is_polynomial else []
        for goal in goals + optimal if formula == budget else goals:
            if not _is_bounded(benchmark, profiles, goal):
                line = _find_fastest_growing_line(benchmark, profiles, goal)
                cause = profiles[-1].describe_builtin_cost(line)
                context.add_remark("time", f"O({goal}) is possible. {cause}".strip(), line)
        # A larger budget after the first is for another phase, such as preprocessing.
        if set(formula.variables) <= {"n", *budget.variables} and formula.degree <= budget.degree:
            candidates.append(formula)
            if benchmark.get_values(profiles[0].n).keys() >= set(budget.variables):
                series += benchmark.build_series(profiles)
                if copying.is_excessive(benchmark, profiles):
                    copying_series.append(copying.build_series(benchmark, profiles))
    if copying_series:
        growth = time_class.get_rejected_time_class(budget, copying_series)
        return growth if isinstance(growth, Formula) and growth.degree > budget.degree else None
    return time_class.get_accepted_time_class(budget, series, candidates)


def find_worse_failure(benchmark: ScalingBenchmark, error: BudgetExceeded) -> BudgetExceeded | None:
    """Return the failure on a later shape of the same budget, if the class is worse there."""
    if not isinstance(error.growth, Formula) or not error.profiles:
        return None
    base = error.fast_profiles[-1] if error.fast_profiles else error.profiles[0]
    shapes = benchmark.budget.on
    for shape in shapes[shapes.index(benchmark.shape) + 1 :]:
        other = replace(benchmark, shape=shape)
        profile = _try_count_steps(other, base.n)
        if profile and profile.steps < _WORSE_SHAPE_RATIO * base.steps:
            continue
        with suppress(Fault, RecursionError, MemoryError):  # the time failure is reported first
            try:
                check_time(other)
            except BudgetExceeded as worse:
                degree = worse.growth.degree if isinstance(worse.growth, Formula) else inf
                if worse.growth and degree > error.growth.degree:
                    return worse
    return None


def _sample_despite_copying(benchmark: ScalingBenchmark, sampled: Profiles) -> Profiles | None:
    """Return the profiles at every size, if only tolerated copying exceeds the budget."""
    if not benchmark.spec.kata.policy.tolerates_copying:
        return None
    finished = {profile.n: profile for profile in sampled if profile.finished}
    sizes = benchmark.budget.input_sizes
    profiles: Profiles = []
    remainders: Profiles = []  # without the transfers
    for n in sizes:
        if n not in finished:
            # A run that is dominated by other work is not worth completing.
            if not profiles or 2 * remainders[-1].steps > profiles[-1].steps:
                if not copying.is_excessive(benchmark, profiles):
                    return None
            finished[n] = copying.count_steps(benchmark, n, check=n == sizes[-1])
        profiles.append(finished[n])
        remainders.append(finished[n].exclude_transfers())
        if not finished[n].finished or remainders[-1].steps > get_step_limit(benchmark, remainders):
            return None
    is_accepted = is_within_budget(benchmark, remainders)
    is_accepted = is_accepted and not _exceeds_by_power(benchmark, remainders)
    return profiles if is_accepted and copying.is_tolerated(benchmark, profiles) else None


def _classify_by_size(benchmark: ScalingBenchmark, profiles: Profiles) -> TimeClass | None:
    """Where the budget's variables are fixed: n·L, for a scan of n words under a budget of L."""
    budget, (small, large) = benchmark.formula, benchmark.budget.sizes
    if benchmark.get_bound(small) != benchmark.get_bound(large):
        return None
    growth = time_class.fit_time(parse_formula("1"), benchmark.build_series(profiles))
    if growth is EXPONENTIAL or not budget.variables:
        return growth
    is_product = growth == parse_formula("n") and budget.variables == (budget.text,)
    return parse_formula(f"n·{budget}") if is_product else None


def _is_seed_dependent(benchmark: ScalingBenchmark, profiles: Profiles) -> bool:
    """Whether a randomized attempt, such as quickselect, may be slow or fast by chance."""
    if "random" not in benchmark.context.attempt.source.text:
        return False
    if profiles[-1].steps > _SLOW_RUN_STEPS or not profiles[0].finished:
        return False
    if is_within_budget(benchmark, profiles) and _is_bounded(benchmark, profiles):
        if profiles[-1].steps > _MAX_AVERAGED_STEPS:
            return False
    reseeded = benchmark.create_trial(profiles[0].n).count_steps(_SLOW_RUN_STEPS, seed=1)
    return reseeded.steps != profiles[0].steps


def _count_mean_steps(benchmark: ScalingBenchmark, n: int, limit: float) -> StepProfile:
    """Run with several seeds, and return the profile nearest to the mean."""
    runs = [benchmark.create_trial(n).count_steps(limit, seed=seed) for seed in range(_SEED_COUNT)]
    mean = fmean(run.steps for run in runs)
    return min(runs, key=lambda run: abs(run.steps - mean))


def _explains_failure(benchmark: ScalingBenchmark, growth: TimeClass) -> bool:
    """A log factor explains a failure only if the budget is strict."""
    if benchmark.budget.strict or not isinstance(growth, Formula):
        return growth != benchmark.formula
    return growth.without_logs != benchmark.formula.without_logs


def _is_bounded(
    benchmark: ScalingBenchmark, profiles: Profiles, formula: Formula | None = None
) -> bool:
    series = benchmark.build_series(profiles)
    return all(time_class.is_upper_bound(formula or benchmark.formula, each) for each in series)


def _find_fastest_growing_line(
    benchmark: ScalingBenchmark, profiles: Profiles, goal: Formula
) -> int:
    first, last = profiles[0].by_line, profiles[-1].by_line
    before, after = (benchmark.get_total_bound(profiles[index].n, goal) for index in (0, -1))
    return max(last, key=lambda line: last[line] - first[line] * after / before)


def _exceeds_by_power(benchmark: ScalingBenchmark, profiles: Profiles) -> bool:
    profiles, get_bound = _get_last_profiles(benchmark, profiles, 3), benchmark.get_total_bound
    return len(profiles) == 3 and all(
        b.steps / a.steps > get_bound(b.n) / get_bound(a.n) * max(1.5, (b.n / a.n) ** 0.7)
        for a, b in pairwise(profiles)
    )


def _is_exponential(benchmark: ScalingBenchmark, profiles: Profiles) -> bool:
    sizes, steps = [each.n for each in profiles], [each.steps for each in profiles]
    return benchmark.formula.is_polynomial and is_exponential(sizes, steps)


def _get_last_profiles(benchmark: ScalingBenchmark, profiles: Profiles, count: int) -> Profiles:
    """Return the last `count` profiles. If there are too few, keep halving the smallest size."""
    while len(profiles) < count and (smaller := _try_count_steps(benchmark, profiles[0].n // 2)):
        profiles = [smaller, *profiles]
    return profiles[-count:]


def _probe_exponential(benchmark: ScalingBenchmark, stop: int) -> Profiles | None:
    """Return profiles at small sizes below `stop`, if they show exponential growth."""
    has_sample = False

    def measure_size(n: int) -> StepProfile | None:
        nonlocal has_sample
        profile = _try_count_steps(benchmark, n)
        if not profile and has_sample and benchmark.create_trial(n).is_allowed:
            raise StopSampling
        has_sample |= profile is not None
        return profile

    def is_sufficient(samples: dict[int, StepProfile]) -> bool:
        """Whether the growth is exponential, and the next size would not finish anyway."""
        *_, previous, last = profiles = [*samples.values()]
        next_steps = last.steps**2 / previous.steps
        return next_steps > 1.5 * _SLOW_RUN_STEPS and _is_exponential(benchmark, profiles)

    sizes = generate_probe_sizes(min(stop, _MAX_EXPONENTIAL_SIZE), dense_until=8)
    profiles = list(collect_samples(sizes, measure_size, is_sufficient).values())
    return profiles if _is_exponential(benchmark, profiles) else None


def _try_count_steps(benchmark: ScalingBenchmark, n: int) -> StepProfile | None:
    """Return None if the run does not finish or fails: the drill did not ask for size `n`."""
    trial = benchmark.create_trial(n)
    with suppress(Exception):
        if n >= 2 and trial.is_allowed and trial.call_count:
            profile = trial.count_steps(_SLOW_RUN_STEPS)
            return profile if profile.finished and profile.steps else None
    return None
