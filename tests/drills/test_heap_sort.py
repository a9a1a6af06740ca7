from dojo.drill import Budget, stage
from dojo.drill.shapes import falling, few_distinct, rising, shuffled

from .support.sort_methods import (
    find_pivot_candidates,
    has_partition_pattern,
    has_selection_pattern,
    record_comparisons,
    require_method,
)
from .support.sorting import Sort, with_spare_capacity


class TestHeapSort(Sort):
    time = Budget(on=[shuffled, rising, falling, few_distinct], sizes=(64, 1024))
    space = Budget(
        on=[with_spare_capacity("heap_sort", shuffled)], sizes=(128, 1024), stack="log n"
    )

    @stage.method
    def test_extracts_from_a_heap(self):
        n = 384
        pairs = record_comparisons(self, shuffled(n))
        message = "Heap sort repeatedly extracts the maximum, or the minimum, from a heap."
        require_method(has_selection_pattern(pairs, n), message)
        message = (
            "It compares one element with a whole subarray. A heap compares each with only a few."
        )
        require_method(
            len(find_pivot_candidates(pairs, n)) <= n / 8 and not has_partition_pattern(pairs, n),
            message,
        )
