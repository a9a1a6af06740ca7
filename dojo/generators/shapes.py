"""The lists and strings that drills use as inputs. Reports show each shape's docstring."""

import operator
from collections.abc import Callable, Iterable
from random import Random
from string import ascii_lowercase
from typing import Any


def described(text: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """Make `function` a shape with the description `text`."""
    function.__doc__ = text
    return function


def shuffled(n: int) -> list[int]:
    """A shuffled list."""
    return Random(n).sample(range(n), n)


def rising(n: int) -> list[int]:
    """A list in ascending order."""
    return list(range(n))


def falling(n: int) -> list[int]:
    """A list in descending order."""
    return list(range(n, 0, -1))


def all_equal(n: int) -> list[int]:
    """A list of equal items."""
    return [7] * n


def few_distinct(n: int) -> list[int]:
    """A random list of three distinct values."""
    return Random(n).choices(range(3), k=n)


def nearly_sorted(n: int) -> list[int]:
    """A sorted list in which each adjacent pair is swapped."""
    return [i ^ 1 for i in range(n)]


def zigzag(n: int) -> list[int]:
    """A list of increasing magnitudes with alternating signs."""
    return [-i if i % 2 else i for i in range(n)]


def peak(n: int) -> list[int]:
    """A list that ascends and then descends."""
    return [min(i, n - 1 - i) for i in range(n)]


def valley(n: int) -> list[int]:
    """A list that descends and then ascends."""
    return [abs(i - n // 2) for i in range(n)]


def one_letter(n: int) -> str:
    """One repeated letter."""
    return "a" * n


def two_letters(n: int) -> str:
    """A random string of two letters."""
    return "".join(Random(n).choices("ab", k=n))


def random_letters(n: int) -> str:
    """A random string of lower-case letters."""
    return "".join(Random(n).choices(ascii_lowercase, k=n))


def probes(
    values: Iterable[Any], witness: Callable[[Any, Any], object] = lambda a, b: None
) -> list[Any]:
    """Items that can only be compared. `witness` gets the two values of each <, <=, > or >=."""

    def build_comparison(predicate: Callable[[Any, Any], Any], is_ordering: bool = True) -> Any:
        def compare(self: Any, other: Any) -> Any:
            if type(other) is not Item:
                return NotImplemented
            if is_ordering:
                witness(self.value, other.value)
            return predicate(self.value, other.value)

        return compare

    class Item:
        __slots__ = ("value",)
        __lt__, __le__ = build_comparison(operator.lt), build_comparison(operator.le)
        __gt__, __ge__ = build_comparison(operator.gt), build_comparison(operator.ge)
        __eq__ = build_comparison(operator.eq, is_ordering=False)

        def __init__(self, value: Any) -> None:
            self.value = value

        def __repr__(self) -> str:
            return repr(self.value)  # so that a reported call can be pasted

    return list(map(Item, values))
