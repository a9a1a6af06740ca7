from dojo.drill import Budget, stage
from dojo.drill.shapes import all_equal, falling, few_distinct, rising, shuffled

from .support.sort_methods import is_quicksort, require_method
from .support.sorting import Sort, with_spare_capacity


class TestQuickSort(Sort):
    # The median of three with a three-way partition splits sorted input unevenly. Let it pass.
    time = Budget(
        on=[shuffled, rising, falling, all_equal, few_distinct], sizes=(512, 4096), slack=4
    )
    # Sorted input adds only the risk of deep recursion, which is quadratic in time too.
    space = Budget(
        on=[
            with_spare_capacity("quick_sort", shape)
            for shape in (shuffled, all_equal, few_distinct)
        ],
        sizes=(256, 2048),
    )

    @stage.method
    def test_partitions_around_a_pivot(self):
        message = (
            "Quicksort compares a whole subarray with one pivot, then sorts each side separately."
        )
        require_method(is_quicksort(self), message)
