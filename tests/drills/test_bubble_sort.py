from itertools import chain, combinations

from dojo.drill import Budget, stage
from dojo.drill.shapes import all_equal, falling, rising, shuffled

from .support.sort_methods import record_comparisons, record_snapshots, require_method
from .support.sorting import QuadraticSort, Stable, with_spare_capacity


def ends_swapped(n):
    """A sorted list with its ends swapped: the most passes in either direction."""
    return [n, *range(1, n - 1), 0]


class TestBubbleSort(Stable, QuadraticSort):
    time = [
        Budget(on=[shuffled, falling], sizes=(16, 128)),
        Budget("n", on=[rising, all_equal], sizes=(64, 1024)),
    ]
    space = Budget(on=[with_spare_capacity("bubble_sort", shuffled)], sizes=(16, 304))
    large = QuadraticSort.large | {ends_swapped: 1_100}

    @stage.method
    def test_method(self):
        for values in (shuffled(5), shuffled(48)):
            self.check_adjacent_comparisons(values)
            self.check_adjacent_swaps(values)
        self.check_full_passes(80)

    def check_adjacent_comparisons(self, values):
        for a, b, gap, _ in record_snapshots(self, values):
            message = f"It compares {a} with {b} at distance {gap}: they are not adjacent."
            require_method(gap == 1, message)

    def check_adjacent_swaps(self, values):
        compared = set(record_comparisons(self, values))
        for a, b in combinations(values, 2):
            message = f"{a} and {b} change order without being compared: the swap is not adjacent."
            require_method(a < b or (b, a) in compared, message)

    def check_full_passes(self, n):
        three_passes = record_comparisons(self, shuffled(n), at_most=5 * n)[2 * n :]
        message = "It stays in one part of the list. A pass must scan the whole unsorted part."
        require_method(len(set(chain(*three_passes))) >= 0.75 * n, message)
