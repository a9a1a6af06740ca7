"""Derive many inputs from a few. The caller filters them with the drill's `allows`."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from itertools import accumulate, cycle, islice, product
from random import Random
from typing import Any

from dojo.generators.inference import infer_arguments
from dojo.generators.schemas import BOUNDS, PRINTABLE, Collection, Integer, Palette
from dojo.values.calls import Arguments

# Returns the class of the expected result, or None if it rejects the input.
type Classifier = Callable[[Arguments], Hashable | None]

_MAX_ENUMERATED = 3_000  # candidates
_MAX_ENUMERATED_SIZE = 12
_ENUMERATED_SHARE = 0.2
_TRIES_PER_INPUT = 12
_MAX_CONSECUTIVE_REJECTIONS = 1_500  # then every valid input has probably been found
_MIN_CLASS_SIZE = 5
_MAX_SCALAR_COUNT = 60  # in an ordinary input
_LONG_INPUT_PERIOD = 150  # one generated input in this many is long
_LENGTHS = (2, 3, 4, 4, 5, 5, 6, 6, 7, 8, 10, 12, 16)
_EXTREME_SEED_COUNT = 20
_SPREAD_SEED_COUNT = 100
_VALUE_RANGES = (1, 2, 3, 5, 9, 15, 15, 30, 30, 30, 100)


class _InsertionMode(Enum):
    REPLACE_ONE = auto()
    REPLACE_EQUAL = auto()  # one value, wherever it occurs
    ADD = auto()  # to some of the values, which then exceed a constant that stands for infinity


class Mutator:
    """A seeded search over the inputs that have the structure of `seeds`."""

    def __init__(self, seeds: Sequence[Arguments], *, is_bounded: bool) -> None:
        """With `is_bounded`, it tries any value and character, since `allows` bounds them."""
        self._schema = infer_arguments(seeds)
        self._seeds = [*map(self._schema.encode, seeds)]
        self._is_bounded = is_bounded
        self._rng = Random(0)
        self._scalars: dict[Any, list[Any]] = {}  # by encoded input
        scalars = [scalar for seed in self._seeds for scalar in self._list_scalars(seed)]
        self._characters = [scalar for scalar in scalars if type(scalar) is str]
        self._has_negatives = any(type(scalar) is int and scalar < 0 for scalar in scalars)
        self._parallel_indices = self._find_parallel_arguments()
        self._parents: dict[Hashable, list[Any]] = {}  # by the class of the expected result
        self._tried: set[Any] = set()

    def search(self, classify: Classifier, target_count: int) -> None:
        """Call `classify` on distinct inputs, until it has accepted at least `target_count`."""
        accepted_count = sum(self._try_input(seed, classify) for seed in self._seeds)
        accepted_count += self._try_extremes(classify)
        candidates = (
            each for size in range(_MAX_ENUMERATED_SIZE) for each in self._schema.enumerate(size)
        )
        enumerated = (
            each for each in islice(candidates, _MAX_ENUMERATED) if self._try_input(each, classify)
        )
        accepted_count += sum(1 for _ in islice(enumerated, int(_ENUMERATED_SHARE * target_count)))

        operators = [self._mutate, self._generate, self._relabel, self._add_vertex]
        operators += [self._add_collision]
        priors = [10.0, 10.0, 1.5, 1.0, 1.5]
        successes, tries = [1] * len(operators), [1] * len(operators)
        rejection_count, schedule = 0, iter([0])
        for _ in range(_TRIES_PER_INPUT * target_count if self._parents else 0):
            if accepted_count >= target_count or rejection_count > _MAX_CONSECUTIVE_REJECTIONS:
                break
            if (index := next(schedule, None)) is None:  # favor the operators that succeed
                weights = [p * s / t for p, s, t in zip(priors, successes, tries)]
                schedule = iter(self._rng.choices(range(len(operators)), weights, k=100))
                continue
            is_accepted = self._try_input(operators[index](self._choose_parent()), classify)
            tries[index] += 1
            successes[index] += is_accepted
            accepted_count += is_accepted
            rejection_count = 0 if is_accepted else rejection_count + 1
        self._try_both_bounds(classify)

    def insert_constants(self, constants: Sequence[int | str], count: int) -> Iterator[Arguments]:
        """Yield `count` seeds with each constant in them, whatever calls came before."""
        rng = Random(0)
        for constant in constants:
            for mode in islice(cycle(_InsertionMode), count):
                yield self._schema.decode(self._insert(rng, constant, mode))

    def _insert(self, rng: Random, constant: int | str, mode: _InsertionMode) -> Any:
        scalars = self._list_scalars(seed := rng.choice(self._seeds))
        indices = [index for index, each in enumerate(scalars) if type(each) is type(constant)]
        chosen_index = rng.choice(indices or [0])
        new_scalars = list(scalars)
        for index in indices:
            if mode is _InsertionMode.ADD:
                new_scalars[index] = rng.choice((scalars[index], scalars[index] + constant))
            elif scalars[index] == scalars[chosen_index]:
                if index == chosen_index or mode is _InsertionMode.REPLACE_EQUAL:
                    new_scalars[index] = constant
        remaining = iter(new_scalars)
        return self._schema.map_scalars(seed, lambda _: next(remaining))

    def _try_input(self, encoded: Any, classify: Classifier) -> bool:
        if encoded in self._tried:
            return False
        self._tried.add(encoded)
        if (result_class := classify(self._schema.decode(encoded))) is None:
            return False
        self._parents.setdefault(result_class, []).append(encoded)
        return True

    def _choose_parent(self) -> Any:
        """Each class of result is equally likely, so that rare ones become common."""
        parents = self._rng.choice(groups := list(self._parents.values()))
        if len(parents) < _MIN_CLASS_SIZE and self._rng.random() < 0.8:  # it may have no more
            parents = max(groups, key=len)
        # Later parents are further from the enumerated inputs, whose neighbors are known.
        return parents[max(self._rng.randrange(len(parents)), self._rng.randrange(len(parents)))]

    def _mutate(self, parent: Any) -> Any:
        scalars = self._list_scalars(parent)
        if len(scalars) > _MAX_SCALAR_COUNT:
            scalars = self._list_scalars(parent := self._rng.choice(self._seeds))
        numbers = [scalar for scalar in scalars if type(scalar) is int] or [0, 1]
        characters = [scalar for scalar in scalars if type(scalar) is str]
        palette = Palette(self._rng, numbers, characters, 3, self._is_bounded)
        for _ in range(self._rng.choice((1, 1, 1, 2, 2, 3))):
            parent = self._schema.mutate(parent, palette)
        return self._align_lengths(parent, palette)

    def _generate(self, _parent: Any) -> Any:
        rng = self._rng
        high = rng.choice(_VALUE_RANGES)
        low = rng.choice((-high, -high, 0) if self._has_negatives else (0, 1, high // 3))
        characters = rng.choices(self._characters or "a", k=rng.randint(2, 6))
        length = rng.choice(_LENGTHS) if rng.randrange(_LONG_INPUT_PERIOD) else rng.randint(30, 300)
        palette = Palette(rng, range(low, high + 1), characters, length, self._is_bounded)
        child = self._align_lengths(self._schema.generate(palette), palette)
        # An int argument is often a total, such as a target sum, so it exceeds the items.
        factor = rng.choice((1, 2, 3, 5))
        return tuple(
            rng.randint(factor * low, factor * high) if type(field) is Integer else value
            for field, value in zip(self._schema.fields, child)
        )

    def _relabel(self, parent: Any) -> Any:
        """Rename the characters; and permute the numbers, or change the gaps between them."""
        rng, scalars = self._rng, dict.fromkeys(self._list_scalars(parent))
        numbers = sorted(scalar for scalar in scalars if type(scalar) is int)
        characters = [scalar for scalar in scalars if type(scalar) is str]
        if rng.random() < 0.4:  # the largest is often a count
            new_numbers = rng.sample(numbers[:-1], len(numbers[:-1]))
        else:
            gaps = [rng.choice((1, 1, 2, rng.randint(1, 20))) for _ in numbers]
            new_numbers = [
                *accumulate(gaps, initial=min(numbers, default=0) - rng.choice((0, 0, 1, 9)))
            ]
        offset = rng.randint(-3, 25) if self._is_bounded else 0
        new_characters = [
            PRINTABLE[(PRINTABLE.find(each) + offset) % len(PRINTABLE)] if offset else each
            for each in rng.sample(characters, len(characters))
        ]
        mapping = dict(zip(numbers, new_numbers)) | dict(zip(characters, new_characters))
        return self._replace_scalars(parent, mapping)

    def _try_extremes(self, classify: Classifier) -> int:
        """Move some seeds to the largest valid bound. Return the number accepted."""
        seeds = self._rng.choices(self._seeds, k=_EXTREME_SEED_COUNT) if self._is_bounded else []
        return sum(
            any(self._try_input(self._scale(seed, bound, *mode), classify) for bound in BOUNDS)
            for seed in dict.fromkeys(seeds)
            for mode in product((0, 1, -1), (True, False))
        )

    def _try_both_bounds(self, classify: Classifier) -> None:
        """Replace the least and the greatest number of some seeds by opposite bounds."""
        for seed in self._seeds[:_SPREAD_SEED_COUNT] if self._is_bounded else ():
            if numbers := [scalar for scalar in self._list_scalars(seed) if type(scalar) is int]:
                for bound in BOUNDS:
                    extremes = {min(numbers): -bound, max(numbers): bound}
                    if self._try_input(self._replace_scalars(seed, extremes), classify):
                        break

    def _replace_scalars(self, encoded: Any, replacements: Mapping[Any, Any]) -> Any:
        return self._schema.map_scalars(encoded, lambda scalar: replacements.get(scalar, scalar))

    def _scale(self, seed: Any, bound: int, direction: int, keeps_int_arguments: bool) -> Any:
        """Shift the numbers in `direction` until one reaches `bound`; if it is 0, multiply them."""
        numbers = [scalar for scalar in self._list_scalars(seed) if type(scalar) is int] or [0]
        factor = 1 if direction else bound // max(1, *map(abs, numbers))
        offset = (0, bound - max(numbers), -bound - min(numbers))[direction]
        scaled = self._schema.map_scalars(
            seed, lambda x: x * factor + offset if type(x) is int else x
        )
        return tuple(
            old if keeps_int_arguments and type(old) is int else new
            for old, new in zip(seed, scaled)
        )

    def _add_vertex(self, parent: Any) -> Any:
        """In (n, edges), connect a new vertex to an old one."""
        match parent:
            case (int(n), ((int(), int(), *weights), *_) as edges, *others) if n > 0:
                edge = (*self._rng.sample([self._rng.randrange(n), n], 2), *weights)
                return n + 1, (*edges, edge), *others
        return parent

    def _add_collision(self, parent: Any) -> Any:
        """Add two records whose fields concatenate alike, such as ("a1", 1) and ("a", 11)."""
        rng, digit = self._rng, self._rng.choice("112")

        def extend_key(record: Any) -> Any:
            key, *others = record
            return (*key, digit) if type(key) is tuple else int(f"{key}{digit}"), *others

        def visit(value: Any) -> Any:
            """`value` is a list of records, or of steps: pairs of a name and a record."""
            if type(value) is not tuple or not value:
                return value
            steps = [each if _is_step(each) else (None, each) for each in value]
            if not (keyed := [step for step in steps if _is_keyed_record(step[1])]):
                return tuple(map(visit, value))
            name, record = step = rng.choice(keyed)
            donor = rng.choice([other for other_name, other in keyed if other_name == name])
            steps[steps.index(step)] = name, extend_key(record)
            steps.append((name, (record[0], *donor[1:-1], int(f"{digit}{record[-1]}"))))
            if name:  # a query that can tell the two apart
                query_name, query = rng.choice(keyed)
                steps.append((query_name, extend_key((record[0], *query[1:]))))
            return tuple(step if step[0] else step[1] for step in steps)

        with suppress(LookupError, TypeError, ValueError):  # the fields may be of other types
            child = tuple(map(visit, parent))
            if self._schema.encode(self._schema.decode(child)) == child:
                return child
        return parent

    def _find_parallel_arguments(self) -> list[int]:
        """The indices of the lists that have the same length in every seed."""
        fields = self._schema.fields
        indices = [index for index, field in enumerate(fields) if type(field) is Collection]
        is_parallel = all(len({len(seed[index]) for index in indices}) == 1 for seed in self._seeds)
        return indices if len(indices) > 1 and is_parallel else []

    def _align_lengths(self, encoded: Any, palette: Palette) -> Any:
        if not self._parallel_indices:
            return encoded
        length = len(encoded[palette.rng.choice(self._parallel_indices)])
        return tuple(
            (value * length)[:length] if index in self._parallel_indices else value
            for index, value in enumerate(encoded)
        )

    def _list_scalars(self, encoded: Any) -> Sequence[Any]:
        if (scalars := self._scalars.get(encoded)) is None:
            scalars = self._scalars[encoded] = []
            self._schema.map_scalars(encoded, scalars.append)
        return scalars


def _is_step(value: Any) -> bool:
    return type(value) is tuple and len(value) == 2 and type(value[0]) is str and len(value[0]) > 1


def _is_keyed_record(value: Any) -> bool:
    """Whether it starts with a string or a number, and ends with a number."""
    if type(value) is not tuple or len(value) not in (2, 3) or type(value[-1]) is not int:
        return False
    key = value[0]
    is_text = type(key) is tuple and all(type(each) is str for each in key)
    return value[-1] >= 0 and (is_text or type(key) is int)
