"""Check that metering changes nothing: each attempt gives the same results, exceptions and prints
with it and without it, on its drill's examples and its first drawn and edge cases."""

import multiprocessing
import random
import re
import signal
import warnings
from collections import Counter
from typing import Any

import click
import numpy as np

from dojo.checks.cases import get_cases
from dojo.content import catalog
from dojo.content.catalog import Kata
from dojo.execution import source
from dojo.execution.attempt import Attempt
from dojo.execution.faults import StepLimitExceeded
from dojo.execution.runner import Limits, Runner
from dojo.values.calls import Calls, Run, Shown
from dojo.values.formatting import show
from tools.attempts import LabeledAttempt, get_specs, load_attempts

_GENERATED_CASE_COUNT = 12
_EDGE_CASE_COUNT = 6
_LIMITS = Limits(steps=60_000, depth=5_000)
_BLOCKED_SECONDS = 5  # an attempt may wait forever for a thread that has crashed


def _summarize_run(attempt: Attempt, run: Run) -> tuple[Any, ...]:
    # The meter's own frames reach the recursion limit slightly earlier.
    if isinstance(run.error, RecursionError):
        return ("too deep",)
    error = run.error and (repr(run.error), attempt.runner.get_traceback_lines(run.error))
    texts = (show(value, 5_000) for value in (run.results[len(run.calls) > 1 :], run.arguments))
    return (re.sub(r" at 0x\w+", "", repr([*texts, error, run.prints])),)  # without addresses


def _run_with_timeout(runner: Runner, module: Any, calls: Calls) -> Run:
    def raise_timeout(*_: object) -> None:
        raise TimeoutError

    np.random.seed(0)  # an incorrect attempt may use NumPy's global generator
    signal.signal(signal.SIGALRM, raise_timeout)
    signal.alarm(_BLOCKED_SECONDS)
    try:
        return runner.run(runner.create_executor(module), calls, _LIMITS)
    finally:
        signal.alarm(0)


def _compare_runs(labeled: LabeledAttempt, cases: list[Calls]) -> tuple[int, bool]:
    """How many calls were compared, and whether all agree."""
    attempt = Attempt(labeled.kata, labeled.source)
    runner, call_count = attempt.runner, 0
    metered, plain = (attempt.load(metered=each, keep_prints=True) for each in (True, False))
    for calls in cases:
        first = _run_with_timeout(runner, metered, calls)
        if isinstance(first.error, StepLimitExceeded):
            break  # the plain run would not terminate
        second = _run_with_timeout(runner, plain, calls)
        call_count += 1
        if _summarize_run(attempt, first) != _summarize_run(attempt, second):
            return call_count, False
        if runner.thread_errors:
            break  # each further call may block as well
    return call_count, True


def _check_kata(kata: Kata) -> list[tuple[str, str, int]]:
    """For each attempt that can be run: its name, its state, and the calls compared."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    warnings.simplefilter("ignore")  # as in a worker
    seed = random.Random.seed  # so that an attempt's own RNG is deterministic
    random.Random.seed = lambda self, a=None, *_: seed(self, a or 0)  # type: ignore[method-assign]
    if all(spec.is_concurrent for spec in get_specs(kata)):
        return []  # it is never metered
    groups = map(get_cases, get_specs(kata))
    cases = [
        c.calls
        for g in groups
        for c in (*g.drawn[:_GENERATED_CASE_COUNT], *g.examples, *g.edges[:_EDGE_CASE_COUNT])
    ]
    cases = [
        c for c in cases if not any(type(a) is Shown for call in c for a in call.args)
    ] or cases
    results = []
    for labeled in load_attempts(kata):
        if not source.check_restrictions(kata, labeled.source):
            call_count, is_equal = _compare_runs(labeled, cases)
            is_skipped = not call_count and labeled.expected == "time"
            state = "skipped" if is_skipped else "passed" if call_count and is_equal else "failed"
            results.append((f"{kata.name}/{labeled.name}", state, call_count))
    return results


@click.command(help=__doc__)
@click.argument("names", nargs=-1)
def main(names: tuple[str, ...]) -> None:
    with multiprocessing.Pool(maxtasksperchild=1) as pool:
        by_kata = pool.map(
            _check_kata, catalog.select_katas(names or catalog.get_katas()), chunksize=1
        )
    results = [result for results in by_kata for result in results]
    for name, state, call_count in results:
        if state == "failed":
            click.echo(
                f"{name}: {'metered and plain runs differ' if call_count else 'never called'}"
            )
    states = Counter(state for _, state, _ in results)
    click.echo(f"{sum(calls for *_, calls in results):,} calls made metered and plain")
    click.echo("fidelity: {passed} passed, {failed} failed, {skipped} skipped".format_map(states))
    raise SystemExit(1 if states["failed"] else 0)


if __name__ == "__main__":
    main()
