from itertools import pairwise, product
from random import Random

from dojo.drill import Budget, stage
from dojo.drill.shapes import all_equal, falling, few_distinct, rising, shuffled

from .support.sort_methods import (
    has_insertion_pattern,
    is_quicksort,
    record_comparisons,
    require_method,
)
from .support.sorting import Sort


def sixteen_runs(n):
    """A list of 16 runs, alternately ascending and descending."""
    return [value for i in range(16) for value in range(i, n, 16)[:: (-1) ** i]]


def runs_of_three(n):
    """A sorted list in which every third element is swapped with the next."""
    return [i + (0, 1, -1)[i % 3] for i in range(n)]


def ascending_with_ties(n):
    """A sorted list in which each value occurs twice."""
    return [i // 2 for i in range(n)]


def constant_first_half(n):
    """A sorted list whose first half is all equal."""
    return [max(i, n // 2) for i in range(n)]


def make_random_runs(count):
    """300 items, with ties, in `count` runs of any length and direction."""
    rng = Random(count)
    cuts = [0, *sorted(rng.sample(range(1, 300), count - 1)), 300]
    runs = (rng.choices(range(200), k=end - start) for start, end in pairwise(cuts))
    return [value for run in runs for value in sorted(run, reverse=rng.random() < 0.5)]


class TestHybridSort(Sort):
    few_runs = [sixteen_runs, ascending_with_ties, constant_first_half, falling, all_equal]
    # Each side may be sorted by merging. From 600 items on, that cost shows at every size.
    time = [
        Budget(on=[runs_of_three, shuffled, few_distinct], sizes=(600, 4500), slack=3.5),
        Budget("n", on=few_runs, sizes=(320, 5120), strict=True),
    ]
    space = Budget(on=[shuffled], sizes=(512, 2048))

    def samples(self):
        yield from super().samples()
        yield from map(make_random_runs, (1, 2, 3, 4, 5, 6, 7, 16, 33, 66))
        for run in (rising(300), falling(300)):
            yield from ([*run, 150], [150, *run])

    @stage.large
    def test_sorts_on_both_sides_of_its_limit_on_runs(self):
        with self.kata.unmetered() as code:
            for pairs, last in product(range(15, 200), [[], [0]]):
                items = rising(300) + [0, 1] * pairs + last
                expected = sorted(items)
                code.hybrid_sort(items)
                assert items == expected, (
                    f"it does not sort list(range(300)) + [0, 1] * {pairs} + {last}"
                )

    @stage.method
    def test_sorts_a_short_list_by_insertion(self):
        values = shuffled(30)
        message = "A list of 30 items is short: it calls for insertion sort."
        require_method(has_insertion_pattern(record_comparisons(self, values), values), message)

    @stage.method
    def test_sorts_many_runs_by_quicksort(self):
        require_method(is_quicksort(self), "This list has over 200 runs: it calls for quicksort.")
