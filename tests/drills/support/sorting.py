"""What the comparison sorts share: the tests of their answers, and a shape for their space."""

from collections import Counter
from itertools import pairwise, permutations
from random import Random

from hypothesis import strategies as st

from dojo.drill import Drill, Fault, arguments, expect, show
from dojo.drill.probes import probes
from dojo.drill.shapes import described, falling, shuffled


def with_ties(n):
    """A random list of ints, and of floats that equal them."""
    rng = Random(n)
    return [rng.choice([int, float])(rng.randrange(n // 4)) for _ in range(n)]


def with_spare_capacity(name, shape):
    """Preallocate one slot: appending a sentinel to a full list reallocates it, like a copy."""

    def set_up(code, n):
        sort, items = getattr(code, name), shape(n)
        items.append(None)
        items.pop()
        return lambda: sort(items)

    return described(shape.__doc__, set_up)


def build_tie_fault(got, expected, message):
    return Fault("answer", f"wrong answer: {message}", expected=show(expected), got=show(got))


class Sort(Drill):
    """A sort's drill adds its method and its budgets."""

    in_place = True
    inputs = arguments(st.lists(st.integers(-9, 9), max_size=12))
    edges = {
        "no items": [],
        "one item": [1],
        "two in order": [1, 2],
        "two out of order": [2, 1],
        "two equal items": [7, 7],
        "a duplicate": [2, 1, 2],
        "only the last in place": [3, 2, 1, 4],
        "the minimum is last": [2, 3, 4, 1],
        "zeros and negatives": [0, -1, 0, -2],
        "infinity": [0.5, -1e300, float("inf"), 0.25],
        "too close for floats": [2**64 + 1, 2**64],
        "strings": ["b", "", "ab", "a"],
        "equal items that differ": [1, 1.0],
        "a tie after a greater item": [2, 1, 1.0],
        "items that can only be compared": probes([2, 1, 2, 0]),
    }
    large = {shuffled: 10_000}
    medium_sizes = (9, 16, 17, 33, 48, 65, 130, 300)  # on both sides of the usual cutoffs

    def allows(self, items):
        if not isinstance(items, list if self.in_place else (list, tuple, str)):
            return False
        try:  # the elements must be totally ordered, which excludes NaN
            return all(a <= b for a, b in pairwise(sorted(items)))
        except TypeError:
            return False

    def samples(self):
        for n in (3, 4, 5):
            yield from map(list, permutations([1, 1.0, 0, 2, 3][:n]))
        for n in self.medium_sizes:
            yield from (shuffled(n), with_ties(n), falling(n))
        yield probes(with_ties(self.medium_sizes[-1]))

    def check(self, result, items):
        expected = sorted(items)
        expect(result, expected)
        # 1 and 1.0 are equal, but distinguishable, so they reveal the order of ties.
        if repr(result) != repr(expected):
            self.check_ties(result, expected)

    def check_ties(self, result, expected):
        if Counter(map(repr, result)) != Counter(map(repr, expected)):
            message = "an item has been replaced by another that equals it"
            raise build_tie_fault(result, expected, message)


class QuadraticSort(Sort):
    large = {shuffled: 600}
    medium_sizes = (9, 16, 33, 70)


class Stable:
    """A mixin for a stable sort. Its drill has one method test, `test_method`."""

    def check_ties(self, result, expected):
        self.kata.require(self.test_method)  # a wrong algorithm is reported first
        raise build_tie_fault(result, expected, "not stable: equal items must keep their order")
