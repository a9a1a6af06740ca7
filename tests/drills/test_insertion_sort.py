from dojo.drill import Budget, stage
from dojo.drill.shapes import all_equal, falling, nearly_sorted, rising, shuffled

from .support.sort_methods import (
    has_insertion_pattern,
    has_merge_pattern,
    record_comparisons,
    require_method,
)
from .support.sorting import QuadraticSort, Stable, with_spare_capacity


def ends_swapped(n):
    """A sorted list with its first and last elements swapped."""
    return [n - 1, *range(1, n - 1), 0]


class TestInsertionSort(Stable, QuadraticSort):
    few_inversions = [rising, all_equal, nearly_sorted, ends_swapped]
    time = [
        Budget(on=[shuffled, falling], sizes=(16, 128)),
        Budget("n", on=few_inversions, sizes=(32, 1024), strict=True),
    ]
    space = Budget(on=[with_spare_capacity("insertion_sort", shuffled)], sizes=(16, 304))

    @stage.method
    def test_method(self):
        values = shuffled(200)
        pairs = record_comparisons(self, values)
        message = "Insertion sort inserts each element into the sorted prefix before the next one."
        require_method(
            has_insertion_pattern(pairs, values) and not has_merge_pattern(pairs, values), message
        )
