"""Infer the type of a drill's inputs from examples, and enumerate, generate and mutate its values.

A schema works on *encoded* values: nested tuples, which are hashable and never aliased.
"""

import string
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, repeat
from operator import call
from random import Random
from typing import Any

type Transform = Callable[[Any], Any]

# The limits that statements use.
BOUNDS = (2**31, 2**31 - 1, 10**9, 10**6, 10**5, 30_000, 10**4, 5_000, 3_000, 1_000, 400, 100)
PRINTABLE = string.digits + string.ascii_letters + string.punctuation + " "


@dataclass
class Palette:
    """The values that one mutation draws from, so that related values meet in one input."""

    rng: Random
    numbers: Sequence[int]
    characters: Sequence[str]
    length: int  # of a generated sequence
    is_bounded: bool  # whether `allows` bounds values and alphabets, so that any may be tried


class Schema(ABC):
    examples: Sequence[Any] = ()  # encoded
    is_scalar = False  # an int or a character, whose encoding is the value itself

    def encode(self, value: Any) -> Any:
        return value

    def decode(self, encoded: Any) -> Any:
        return encoded

    def map_scalars(self, encoded: Any, transform: Transform) -> Any:
        """Apply `transform` to each int and each character."""
        return transform(encoded)

    def mutate(self, encoded: Any, palette: Palette) -> Any:
        return self.generate(palette)

    @abstractmethod
    def generate(self, palette: Palette) -> Any: ...

    @abstractmethod
    def enumerate(self, size: int) -> Iterator[Any]:
        """Yield every value of exactly `size`: its items, plus the rank of each scalar."""


class Choice(Schema):
    """One of the examples: a bool, a float, or a value whose structure is unknown."""

    def __init__(self, values: Sequence[Any]) -> None:
        self._values = list({repr(value): value for value in values}.values())
        self._indices = {repr(value): index for index, value in enumerate(self._values)}

    def encode(self, value: Any) -> Any:
        return self._indices[repr(value)]

    def decode(self, encoded: Any) -> Any:
        return self._values[encoded]

    def map_scalars(self, encoded: Any, transform: Transform) -> Any:
        return encoded

    def generate(self, palette: Palette) -> Any:
        return palette.rng.randrange(len(self._values))

    def enumerate(self, size: int) -> Iterator[Any]:
        return iter(range(len(self._values))[2 * size : 2 * size + 2])


class Integer(Schema):
    is_scalar = True

    def __init__(self, values: Sequence[int]) -> None:
        self.examples = values
        self._smallest = sorted(set(values), key=lambda value: (abs(value), -value))
        self._has_few_values = len(self._smallest) <= 3 and len(values) > 20  # a grid's cells

    def generate(self, palette: Palette) -> int:
        if palette.rng.random() < (0.98 if self._has_few_values else 0.1):
            return int(palette.rng.choice(self.examples))
        return palette.rng.choice(palette.numbers)

    def mutate(self, encoded: Any, palette: Palette) -> int:
        rng = palette.rng
        first, second = rng.choice(palette.numbers), rng.choice(palette.numbers)
        match rng.randrange(3 if self._has_few_values else 12):
            case 0 | 1 | 2 | 3:
                return self.generate(palette)
            case 4 | 5:
                return int(encoded + rng.choice((-2, -1, -1, 1, 1, 2)))
            case 6:
                return first + rng.choice((-1, 1))
            case 7:
                return first + rng.choice((second, -second))
            case 8:
                return int(rng.choice((-encoded, 0, 2 * encoded, encoded // 2)))
            case 9 if palette.is_bounded:
                return rng.choice((1, -1)) * (rng.choice(BOUNDS) + rng.choice((0, 0, -1, 1)))
            case 10 if palette.is_bounded:
                return rng.getrandbits(rng.randint(1, 32)) * rng.choice((1, 1, -1))
        return rng.randint(min(palette.numbers) - 2, 2 * abs(max(palette.numbers)) + 2)

    def enumerate(self, size: int) -> Iterator[int]:
        return iter(self._smallest[3 * size : 3 * size + 3])


class Character(Schema):
    is_scalar = True

    def __init__(self, values: Sequence[str]) -> None:
        self.examples = values or "a"
        self._alphabet = sorted(dict.fromkeys(self.examples), key=self.examples.count, reverse=True)

    def generate(self, palette: Palette) -> str:
        draw = palette.rng.random()
        if draw < 0.85 and palette.characters:
            return palette.rng.choice(palette.characters)
        is_foreign = draw > 0.98 and palette.is_bounded
        return str(palette.rng.choice(PRINTABLE if is_foreign else self.examples))

    def mutate(self, encoded: Any, palette: Palette) -> str:
        if palette.is_bounded and palette.rng.random() < 0.25:
            neighbor = chr(max(1, ord(encoded) + palette.rng.choice((-1, 1))))
            return palette.rng.choice(
                (neighbor, encoded.swapcase()[0], *palette.rng.sample(PRINTABLE, 2))
            )
        return self.generate(palette)

    def enumerate(self, size: int) -> Iterator[str]:
        return iter(self._alphabet[3 * size : 3 * size + 3])


class Record(Schema):
    """A fixed number of fields, such as an interval, an edge or the arguments of a call."""

    def __init__(self, fields: Sequence[Schema], build: Transform, is_sorted: bool = False) -> None:
        self.fields = fields
        self._build = build
        self._is_sorted = is_sorted
        self._is_flat = all(field.is_scalar for field in fields)
        self._decoders = [field.decode for field in fields]
        self._mappers = [field.map_scalars for field in fields]

    def encode(self, value: Any) -> Any:
        return tuple(field.encode(item) for field, item in zip(self.fields, value, strict=True))

    def decode(self, encoded: Any) -> Any:
        return self._build([*(encoded if self._is_flat else map(call, self._decoders, encoded))])

    def map_scalars(self, encoded: Any, transform: Transform) -> Any:
        if self._is_flat:
            return tuple(map(transform, encoded))
        return tuple(map(call, self._mappers, encoded, repeat(transform)))

    def generate(self, palette: Palette) -> Any:
        return self._restore_order([field.generate(palette) for field in self.fields])

    def mutate(self, encoded: Any, palette: Palette) -> Any:
        if not (items := list(encoded)):
            return encoded
        index = palette.rng.randrange(len(items))
        if type(self.fields[index]) in (Integer, Choice):  # a collection has more to vary
            index = palette.rng.randrange(len(items))
        items[index] = self.fields[index].mutate(items[index], palette)
        return self._restore_order(items)

    def enumerate(self, size: int) -> Iterator[Any]:
        return enumerate_tuples(self.fields, size)

    def _restore_order(self, items: list[Any]) -> Any:
        return tuple(sorted(items) if self._is_sorted else items)


class Collection(Schema):
    """A sequence of any length: a list, a string, a linked list, or the steps of a script."""

    def __init__(
        self,
        item: Schema,
        values: Sequence[Any],
        build: Transform,
        iterate: Transform = iter,
    ) -> None:
        self.item = item
        self._build, self._iterate = build, iterate
        self.examples = [*map(self.encode, values)]
        long_examples = [each for each in self.examples if len(each) > 2]
        self._is_sortable = not isinstance(item, Choice)
        self._is_sorted = len(long_examples) > 5 and all(map(_is_sorted, long_examples))
        self._is_distinct = len(long_examples) > 5 and all(map(_is_distinct, long_examples))

    def encode(self, value: Any) -> Any:
        return tuple(map(self.item.encode, self._iterate(value)))

    def decode(self, encoded: Any) -> Any:
        return self._build(encoded if self.item.is_scalar else map(self.item.decode, encoded))

    def map_scalars(self, encoded: Any, transform: Transform) -> Any:
        if self.item.is_scalar:
            return tuple(map(transform, encoded))
        return tuple([self.item.map_scalars(item, transform) for item in encoded])

    def generate(self, palette: Palette) -> Any:
        length = palette.rng.randint((palette.length + 1) // 2, palette.length)
        nested = replace(palette, length=4) if palette.length > 4 else palette
        return self._restore_invariants([self.item.generate(nested) for _ in range(length)])

    def mutate(self, encoded: Any, palette: Palette) -> Any:
        rng, items = palette.rng, list(encoded)
        gap = rng.randint(0, len(items))
        index = min(gap, len(items) - 1)
        other = rng.randrange(len(items) or 1)
        span = slice(min(gap, other), max(gap, other) + 1)
        match rng.randrange(16) if items else 0:
            case 0 | 1:
                items.insert(gap, self.item.generate(palette))
            case 2:
                items.insert(gap, items[other])
            case 3:
                items.insert(gap, self.item.mutate(items[other], palette))
            case 4:
                del items[index]
            case 5:
                del items[span]
            case 6 | 7:
                items[index - 1], items[index] = items[index], items[index - 1]
            case 8:
                items.insert(gap, items.pop(other))
            case 9:
                items[gap:gap] = items[span][:4] * rng.randint(1, 2)
            case 10:
                items[gap:gap] = rng.choice(self.examples)
            case 11:
                items[span] = items[span][::-1]
            case 12 if self._is_sortable:
                items = rng.choice((sorted(items), sorted(items)[::-1], items[gap:] + items[:gap]))
            case _:
                items[index] = self.item.mutate(items[index], palette)
        return self._restore_invariants(items)

    def enumerate(self, size: int) -> Iterator[Any]:
        return chain.from_iterable(
            enumerate_tuples([self.item] * length, size - length) for length in range(size + 1)
        )

    def _restore_invariants(self, items: list[Any]) -> Any:
        """What holds of every example is probably required. `allows` has the last word."""
        if self._is_distinct:
            items = list(dict.fromkeys(items))
        return tuple(sorted(items) if self._is_sorted else items)


class Grid(Collection):
    """Rows of equal length."""

    def __init__(self, row: Collection, values: Sequence[Any]) -> None:
        super().__init__(row, values, list)
        self._cell = row.item
        self._is_square = all(len(grid) == len(grid[0]) for grid in values if grid)

    def generate(self, palette: Palette) -> Any:
        height, width = (palette.rng.randint(1, 2 + palette.length // 3) for _ in range(2))
        return self._generate_cells(height, height if self._is_square else width, palette)

    def mutate(self, encoded: Any, palette: Palette) -> Any:
        rng, rows = palette.rng, [list(row) for row in encoded]
        if not rows or not rows[0]:
            return self.generate(palette)
        row, column = rng.randrange(len(rows)), rng.randrange(len(rows[0]))
        match rng.randrange(8):
            case 0:
                rows = [*map(list, zip(*rows[::-1]))]
            case 1 if not self._is_square:
                rows.insert(
                    row, rng.choice((rows[row], *self._generate_cells(1, len(rows[0]), palette)))
                )
            case 2 if not self._is_square:
                del rows[row]
            case 3:
                rows[row][:] = [rows[row][column]] * len(rows[row])
            case _:
                rows[row][column] = self._cell.mutate(rows[row][column], palette)
        return tuple(map(tuple, rows))

    def enumerate(self, size: int) -> Iterator[Any]:
        for height in range(1, size + 1):
            for width in range(1, size // height + 1):
                for cells in enumerate_tuples([self._cell] * height * width, size - height * width):
                    yield tuple(
                        cells[start : start + width] for start in range(0, len(cells), width)
                    )

    def _generate_cells(self, height: int, width: int, palette: Palette) -> Any:
        return tuple(
            tuple(self._cell.generate(palette) for _ in range(width)) for _ in range(height)
        )


def enumerate_tuples(fields: Sequence[Schema], size: int) -> Iterator[tuple[Any, ...]]:
    """Yield every tuple of values of `fields` whose sizes add up to `size`."""
    if not fields:
        if size == 0:
            yield ()
        return
    for first_size in range(size + 1) if len(fields) > 1 else [size]:
        for first in fields[0].enumerate(first_size):
            for rest in enumerate_tuples(fields[1:], size - first_size):
                yield (first, *rest)


def _is_sorted(items: Sequence[Any]) -> bool:
    try:
        return list(items) == sorted(items)
    except TypeError:  # encoded trees hold None
        return False


def _is_distinct(items: Sequence[Any]) -> bool:
    return len(set(items)) == len(items)
