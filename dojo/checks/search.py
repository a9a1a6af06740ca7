"""Search thousands of inputs for a counterexample.

Fast calls only find suspects. Each is confirmed by an ordinary metered run, which alone can fail
the attempt. Every limit is a count, so the verdict does not depend on the machine or its load.
"""

import os
import pickle
import signal
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import cache, partial
from itertools import islice
from typing import Any
from weakref import WeakKeyDictionary

from dojo.checks.answers import is_valid_case, verify_case
from dojo.checks.cases import Case
from dojo.checks.constants import find_constants
from dojo.checks.context import CheckFailed, GradingContext
from dojo.checks.corpus import Chunk, ChunkBuilder, Corpus, find_corpus, get_corpus
from dojo.checks.fast_calls import FastCaller
from dojo.checks.recorder import CallRecorder
from dojo.checks.spec import DrillSpec
from dojo.execution.attempt import Attempt
from dojo.execution.faults import ATTEMPT_ERRORS, StepLimitExceeded
from dojo.execution.resource_limits import extend_timeout
from dojo.generators.mutation import Mutator
from dojo.values.calls import Arguments
from dojo.values.comparison import is_close

_PROBE_STEP_LIMIT = 500_000
_CHUNK_STEP_BUDGET = 2_500_000  # a costlier attempt gets fewer of the chunk's inputs
_UNCONSTRAINED_CHUNK_STEP_BUDGET = 400_000
_BASE_ITERATION_LIMIT = 20_000
_ITERATION_FACTOR = 50  # times the reference's
_MAX_SLOW_INPUTS = 2  # of a chunk; the rest of it is then skipped
# An int argument in this range allows two passes over a table of that length, as in a bucket sort.
_TABLE_LENGTHS = range(2_000, 10**6 + 1)
_MAX_INPUTS_PER_CONSTANT = 150
_CONSTANT_INPUT_COUNT = 450  # over all constants


class Status(Enum):
    PASSED = auto()
    SUSPECT = auto()
    SLOW = auto()


def search_counterexample(spec: DrillSpec, context: GradingContext) -> None:
    """Raise `CheckFailed` on the first chunk that has a counterexample."""
    attempt = context.attempt
    tasks = _list_tasks(spec, attempt, get_corpus(spec))
    helper = _HELPERS.get(attempt, {}).pop(spec, None)
    passed_counts: dict[int, int] = {}
    try:
        while helper and len(passed_counts) < len(tasks):  # meet it in the middle
            passed_counts |= helper.read_results()
            if pending := [index for index in range(len(tasks)) if index not in passed_counts]:
                if helper.has_found_failure:
                    break
                passed_counts[pending[-1]] = tasks[pending[-1]]()
    except CheckFailed:
        pass  # an earlier chunk may have a smaller counterexample
    finally:
        if helper:
            helper.close()
    for index, task in enumerate(tasks):
        context.input_count += passed_counts[index] if index in passed_counts else task()


def prepare_search(spec: DrillSpec) -> None:
    """Do the part of the search that needs no attempt."""
    if seeds := get_corpus(spec).seeds:
        _get_mutator(seeds)
        ChunkBuilder(spec)  # compiles the reference


def start_search(spec: DrillSpec, attempt: Attempt) -> None:
    """Start the search on another core. `search_counterexample` never waits for it."""
    if hasattr(os, "fork") and (corpus := find_corpus(spec)) and corpus.chunks:
        with suppress(OSError):
            helper = _HelperProcess(_list_tasks(spec, attempt, corpus))
            _HELPERS.setdefault(attempt, {})[spec] = helper


def screen_chunk(
    spec: DrillSpec, attempt: Attempt, chunk: Chunk
) -> list[tuple[Callable[[], Arguments], Status]]:
    """Call the attempt on the chunk's inputs. Return a getter of each input, and its status."""
    load_originals = cache(partial(pickle.loads, chunk.arguments))

    def get_input(index: int) -> Arguments:
        return load_originals()[index]  # type: ignore[no-any-return]

    stride, iteration_limit = _estimate_cost(spec, attempt, chunk)
    caller, recorder = FastCaller(spec, attempt), CallRecorder(GradingContext(attempt))
    results: list[tuple[Callable[[], Arguments], Status]] = []
    slow_count, is_pseudo_polynomial = 0, False
    with attempt.runner.guard(attempt.limits):
        inputs = zip(caller.load_arguments(chunk.arguments), pickle.loads(chunk.expected))
        for index, (args, expected) in islice(enumerate(inputs), 0, None, stride):
            table_length = sum(x for x in args if type(x) is int and x in _TABLE_LENGTHS)
            if table_length and is_pseudo_polynomial:
                continue  # one such input in a chunk is costly enough
            get_original = partial(get_input, index)
            input_limit = iteration_limit + _ITERATION_FACTOR * chunk.iteration_counts[index]
            caller.limit.reset(input_limit + 2 * table_length)
            try:
                is_right = _is_right(spec, caller, recorder, args, get_original, expected)
            except spec.raises as error:
                is_right = expected is spec.get_error_class(error)
            except ATTEMPT_ERRORS:
                is_right = False
            status = Status.PASSED if is_right else Status.SUSPECT
            if caller.limit.is_exceeded:
                status, slow_count = Status.SLOW, slow_count + 1
            elif table_length and caller.limit.used_count > input_limit:
                is_pseudo_polynomial = True
            results.append((get_original, status))
            if slow_count == _MAX_SLOW_INPUTS:
                break
    return results


def _is_right(
    spec: DrillSpec,
    caller: FastCaller,
    recorder: CallRecorder,
    args: Arguments,
    get_original: Callable[[], Arguments],
    expected: Any,
) -> bool:
    outcome = caller.get_outcome(args, get_original)
    actual = caller.normalize_outcome(outcome)
    if spec.tolerance or spec.kata.libraries:
        if is_close(actual, expected, spec.tolerance):
            return True
    elif actual == expected:
        return True
    if not spec.check or isinstance(expected, type):
        return False
    spec.check(recorder, outcome, *get_original())
    return True


def _estimate_cost(spec: DrillSpec, attempt: Attempt, chunk: Chunk) -> tuple[int, int]:
    """Return the stride through the chunk, and the base limit on an input's iterations.

    Iterations miss the work of built-ins, such as a large table that each call allocates.
    """
    step_counts = []
    for args in pickle.loads(chunk.probes):
        calls = Case(spec, args).calls
        executor = attempt.runner.create_executor(attempt.code, spec.raises)
        run = attempt.runner.run(executor, calls, replace(attempt.limits, steps=_PROBE_STEP_LIMIT))
        step_counts.append(run.step_profile.weighted_steps if run.step_profile else 0)
    is_constrained = spec.kata.policy.constrained_inputs
    budget = _CHUNK_STEP_BUDGET if is_constrained else _UNCONSTRAINED_CHUNK_STEP_BUDGET
    stride = 1 + min(step_counts, default=0) * len(chunk.iteration_counts) // budget
    return stride, _BASE_ITERATION_LIMIT + 2 * max(step_counts, default=0)


def _check_chunk(spec: DrillSpec, attempt: Attempt, chunk: Chunk, *, is_large: bool = False) -> int:
    """Return the number of inputs that pass. On large ones, speed is for the budgets to judge."""
    extend_timeout()
    context, passed_count = GradingContext(attempt), 0
    for get_arguments, status in screen_chunk(spec, attempt, chunk):
        if is_large and status is Status.SLOW:
            continue
        if status is not Status.PASSED:
            case = Case(spec, get_arguments())
            try:
                verify_case(context, case)
            except CheckFailed as failed:
                is_exhausted = isinstance(failed.error, StepLimitExceeded | MemoryError)
                if not (is_large and is_exhausted) and is_valid_case(context, case):
                    raise
                continue
        passed_count += 1
    return passed_count


def _check_constants(spec: DrillSpec, attempt: Attempt, corpus: Corpus) -> int:
    """Try the attempt's own constants as data, where they may collide with a sentinel."""
    seeds = pickle.loads(corpus.seeds)
    if not (constants := find_constants(spec, attempt, seeds)):
        return 0
    level_input_count = _CONSTANT_INPUT_COUNT // spec.kata.level_count
    input_count = min(_MAX_INPUTS_PER_CONSTANT, level_input_count // len(constants))
    mutator, builder = _get_mutator(corpus.seeds), ChunkBuilder(spec)
    with builder.guard():
        for args in mutator.insert_constants(constants, input_count):
            builder.add_input(args)
        chunks = builder.build_chunks()
    return sum(_check_chunk(spec, attempt, chunk) for chunk in chunks)


@cache
def _get_mutator(seeds: bytes) -> Mutator:
    return Mutator(pickle.loads(seeds), is_bounded=True)


def _list_tasks(spec: DrillSpec, attempt: Attempt, corpus: Corpus) -> list[Callable[[], int]]:
    tasks = [partial(_check_chunk, spec, attempt, chunk) for chunk in corpus.chunks]
    if corpus.seeds:
        tasks.insert(len(tasks) // 4, partial(_check_constants, spec, attempt, corpus))
    large = [partial(_check_chunk, spec, attempt, c, is_large=True) for c in corpus.large_chunks]
    return [*tasks, *large]


class _HelperProcess:
    """A fork that runs the tasks in order, and reports each one's count until one raises."""

    _FAILURE = b"failure"

    def __init__(self, tasks: list[Callable[[], int]]) -> None:
        self.has_found_failure = False
        self._reader, writer = os.pipe()
        os.set_blocking(self._reader, False)
        with warnings.catch_warnings(action="ignore"):  # a deadlock in the fork costs only time
            self._pid = os.fork()
        if self._pid == 0:
            try:
                for index, task in enumerate(tasks):
                    os.write(writer, b"%d:%d " % (index, task()))
            except BaseException:
                os.write(writer, self._FAILURE)
            finally:
                os.kill(os.getpid(), signal.SIGKILL)
        os.close(writer)

    def read_results(self) -> Iterator[tuple[int, int]]:
        with suppress(BlockingIOError):
            for word in os.read(self._reader, 2**16).split():
                if word == self._FAILURE:
                    self.has_found_failure = True
                else:
                    index, count = map(int, word.split(b":"))
                    yield index, count

    def close(self) -> None:
        os.close(self._reader)
        os.kill(self._pid, signal.SIGKILL)
        os.waitpid(self._pid, 0)


_HELPERS: WeakKeyDictionary[Attempt, dict[DrillSpec, _HelperProcess]] = WeakKeyDictionary()
