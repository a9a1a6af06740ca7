from operator import is_not

from dojo.drill import Budget, stage
from dojo.drill.shapes import falling, rising, shuffled

from .support.sort_methods import (
    has_selection_pattern,
    record_comparisons,
    require_method,
    run_sort,
)
from .support.sorting import QuadraticSort, with_spare_capacity


class WriteCountingList(list):
    """A list that counts the slots that assignments change, and the items inserted."""

    writes = 0

    def __setitem__(self, index, value):
        before = self.copy()
        super().__setitem__(index, value)
        growth = len(self) - len(before)  # a slice may insert or delete, and shift the rest
        self.writes += max(growth, 0) if growth else sum(map(is_not, before, self))

    def insert(self, index, value):
        super().insert(index, value)
        self.writes += 1


class TestSelectionSort(QuadraticSort):
    time = Budget(on=[shuffled, rising, falling], sizes=(16, 128))
    space = Budget(on=[with_spare_capacity("selection_sort", shuffled)], sizes=(16, 304))

    @stage.method
    def test_writes_at_most_2n_times(self):
        for values in (falling(6), shuffled(8), shuffled(64)):
            items, limit = WriteCountingList(values), 2 * len(values)
            run_sort(self, items, values)
            message = (
                f"It writes to the list {items.writes:,} times, and the limit is 2n = {limit}."
            )
            require_method(items.writes <= limit, message)

    @stage.method
    def test_scans_for_the_extremes(self):
        n = 64
        pairs = record_comparisons(self, shuffled(n))
        message = "Each pass must scan the whole unsorted part for its minimum or its maximum."
        require_method(len(pairs) >= n * n / 4 and has_selection_pattern(pairs, n), message)
