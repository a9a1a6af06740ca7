"""The search's inputs and their expected results, which depend on no attempt."""

import pickle
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import batched, count
from random import Random
from typing import Any

from dojo.checks.boundaries import generate_largest_inputs, stretch_inputs
from dojo.checks.cases import Case, get_cases
from dojo.checks.fast_calls import FastCaller, serialize_value
from dojo.checks.input_cache import load_cached, save_cached
from dojo.checks.spec import DrillSpec
from dojo.execution.attempt import Attempt, get_given_classes
from dojo.execution.resource_limits import extend_timeout
from dojo.execution.runner import Limits
from dojo.execution.source import Source
from dojo.generators.inference import UnsupportedInput
from dojo.generators.mutation import Mutator
from dojo.generators.strategies import Script, draw_examples
from dojo.values.calls import Arguments
from dojo.values.copying import is_numpy_generator

INPUT_COUNT = 5_000
_CHUNK_SIZE = 250
_SHAPE_SIZES = (2, 3, 5, 8, 12, 20)
# In iterations of the reference. The value of a number can set the work, as an amount does.
_MAX_ITERATIONS = 25_000
_TYPICAL_ITERATIONS = 150  # an input that needs more spends an allowance
_ALLOWANCE = 250_000
_ALLOWANCE_PER_INPUT = 60
_LARGE_INPUT_ALLOWANCE = 400 * _MAX_ITERATIONS
_MAX_IMBALANCE = 2
_MAJORITY_PERIOD = 4
_MAX_SEED_BYTES = 2_000
_DRAW_COUNT = 400  # where mutation is unsafe or finds too few
_ARRAY_DRAW_COUNT = 200
_UNCONSTRAINED_TOTAL_ITERATIONS = 150_000
_ARRAY_TOTAL_ITERATIONS = 4_000  # each iteration calls NumPy several times


@dataclass(frozen=True)
class Chunk:
    """Some inputs, pickled so that each use gets a fresh copy."""

    arguments: bytes  # a list of argument tuples
    expected: bytes  # a list of normalized outcomes
    iteration_counts: list[int]  # the reference's
    probes: bytes  # a few of the argument tuples, on which to estimate an attempt's cost


@dataclass(frozen=True)
class Corpus:
    chunks: list[Chunk]  # the shortest inputs first
    seeds: bytes  # a list of argument tuples; empty if mutation is unsafe
    large_chunks: Sequence[Chunk] = ()  # a few long inputs, which test only the answer


class ChunkBuilder:
    """Runs the reference on each candidate, and keeps the valid ones. Use it inside `guard`."""

    def __init__(self, spec: DrillSpec, allowance: int = _ALLOWANCE) -> None:
        self._spec = spec
        self._entries: dict[bytes, tuple[bytes, int]] = {}
        self._allowance = allowance
        self._boolean_counts = [0, 0]
        self._majority_counter = count()
        self._remaining_iterations = float("inf")
        if not spec.kata.policy.constrained_inputs:
            has_arrays = bool(spec.kata.libraries)
            self._remaining_iterations = (
                _ARRAY_TOTAL_ITERATIONS if has_arrays else _UNCONSTRAINED_TOTAL_ITERATIONS
            )
        self._reference = _get_reference(spec)
        self._caller = FastCaller(spec, self._reference)

    def guard(self) -> Any:
        return self._reference.runner.guard(Limits())

    def add_input(self, args: Arguments) -> Hashable | None:
        """Return the class of its result and cost, or None if `args` is invalid or too costly."""
        if self._remaining_iterations < 0 or not self._is_allowed(args):
            return None
        caller = self._caller
        caller.limit.reset(min(_MAX_ITERATIONS, _TYPICAL_ITERATIONS + self._allowance // 200))
        try:
            if (data := serialize_value(args)) in self._entries:
                return None
            try:
                outcome = caller.get_outcome(caller.load_arguments(data), lambda: args)
                expected = caller.normalize_outcome(outcome)
            except self._spec.raises as error:
                expected = self._spec.get_error_class(error)
            entry = serialize_value(expected), caller.limit.used_count
        except Exception:  # outside the statement, past the limit, or not picklable
            return None
        if caller.limit.is_exceeded or self._should_skip(expected):
            return None
        self._entries[data] = entry
        self._allowance += _ALLOWANCE_PER_INPUT - max(0, entry[1] - _TYPICAL_ITERATIONS)
        self._remaining_iterations -= entry[1]
        if len(self._entries) % _CHUNK_SIZE == 0:
            extend_timeout()
        cost_class = min(max(entry[1], 16), _TYPICAL_ITERATIONS).bit_length()
        return _classify_result(expected), cost_class

    def build_chunks(self) -> list[Chunk]:
        inputs = sorted(self._entries, key=len)
        return [
            Chunk(
                serialize_value([*map(pickle.loads, batch)]),
                serialize_value([pickle.loads(self._entries[data][0]) for data in batch]),
                [self._entries[data][1] for data in batch],
                serialize_value([pickle.loads(batch[index]) for index in (len(batch) // 2, -1)]),
            )
            for batch in batched(inputs, _CHUNK_SIZE, strict=False)
        ]

    def _should_skip(self, expected: Any) -> bool:
        """Of True and False, keep only some inputs with the result that is in the majority."""
        if type(expected) is not bool:
            return False
        counts = self._boolean_counts
        if counts[expected] > _MAX_IMBALANCE * counts[not expected] > 0:
            if next(self._majority_counter) % _MAJORITY_PERIOD:
                return True
        counts[expected] += 1
        return False

    def _is_allowed(self, args: Arguments) -> bool:
        try:
            return not self._spec.allows or bool(self._spec.allows(*args))
        except Exception:  # a mutated input need not even have the form that `allows` assumes
            return False


_CORPORA: dict[DrillSpec, Corpus] = {}


def find_corpus(spec: DrillSpec) -> Corpus | None:
    """Return the corpus, unless it has yet to be generated."""
    if spec not in _CORPORA and (corpus := load_cached(spec, "corpus")):
        _CORPORA[spec] = corpus
    return _CORPORA.get(spec)


def get_corpus(spec: DrillSpec) -> Corpus:
    if not find_corpus(spec):
        _CORPORA[spec] = _generate_corpus(spec)
        save_cached(spec, "corpus", _CORPORA[spec])
    return _CORPORA[spec]


def _generate_corpus(spec: DrillSpec) -> Corpus:
    builder = ChunkBuilder(spec)
    mutation_seeds: list[Arguments] = []
    with builder.guard():
        seeds = list(_collect_seeds(spec))
        if any(type(x) is Random or is_numpy_generator(x) for seed in seeds for x in seed):
            return Corpus([], b"")  # more tries would only add to the chance of an unlucky one
        if seeds and spec.allows and not spec.kata.libraries:
            with suppress(UnsupportedInput):
                mutator = Mutator(seeds, is_bounded=spec.kata.policy.constrained_inputs)
                mutator.search(builder.add_input, INPUT_COUNT // spec.kata.level_count)
                mutation_seeds = seeds
        if spec.inputs is not None and not mutation_seeds:
            draw_count = _ARRAY_DRAW_COUNT if spec.kata.libraries else _DRAW_COUNT
            for value in draw_examples(spec.inputs, draw_count, seed=1):
                builder.add_input(_get_arguments(Case(spec, value)))
        chunks = builder.build_chunks()
        if not mutation_seeds:
            return Corpus(chunks, b"")
        return Corpus(chunks, serialize_value(mutation_seeds), _build_large_chunks(spec, chunks))


def _build_large_chunks(spec: DrillSpec, small_chunks: Sequence[Chunk]) -> list[Chunk]:
    if not spec.kata.policy.constrained_inputs or get_given_classes(spec.kata) or not small_chunks:
        return []
    builder = ChunkBuilder(spec, _LARGE_INPUT_ALLOWANCE)
    stretched = stretch_inputs(pickle.loads(small_chunks[0].arguments))
    for args in (*stretched, *generate_largest_inputs(spec)):
        builder.add_input(args)
    return [replace(chunk, probes=serialize_value([])) for chunk in builder.build_chunks()]


def _collect_seeds(spec: DrillSpec) -> Iterator[Arguments]:
    """The drill's small cases. Edge cases may have unusual types, so only bounded ones are used."""
    cases = get_cases(spec)
    candidates = cases.drawn or [*cases.examples, *cases.samples]
    if spec.kata.policy.constrained_inputs:
        shapes = dict.fromkeys(shape for budget in spec.time_budgets for shape in budget.on)
        shaped: list[Case] = []
        for shape in shapes:
            for n in _SHAPE_SIZES:
                with suppress(Exception):  # a shape need not work at these sizes
                    shaped += filter(None, [cases.get_shaped_case(shape, n)])
        candidates = [*candidates, *cases.examples, *cases.edges, *cases.samples, *shaped]
    for case in candidates:
        with suppress(pickle.PicklingError, AttributeError, TypeError):
            is_comparable = len(case.args) == len(candidates[0].args)
            if (
                is_comparable
                and len(serialize_value(case.args)) < _MAX_SEED_BYTES
                and case.is_allowed
            ):
                yield _get_arguments(case)


def _get_arguments(case: Case) -> Arguments:
    """Of a script, only the steps that the statement allows."""
    if not case.script:
        return case.args
    first, *methods = case.calls
    return (Script([(call.name, *call.args) for call in methods], first.args),)


def _classify_result(expected: Any) -> Hashable:
    """Tell apart the kinds of result that usually take different branches."""
    match expected:
        case bool() | None | type():
            return str(expected)
        case int():
            return expected < 0, min(abs(expected), 8).bit_length()
        case str() | list() | tuple() | dict():
            return "length", min(len(expected), 8).bit_length()
    return "other"


@cache
def _get_reference(spec: DrillSpec) -> Attempt:
    return Attempt(spec.kata, Source.from_reference(spec.kata))
