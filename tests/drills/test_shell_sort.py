from collections import Counter
from operator import le

from dojo.drill import Budget, Fault, stage
from dojo.drill.probes import probes
from dojo.drill.shapes import falling, rising, shuffled

from .support import sort_methods
from .support.sort_methods import (
    StopSort,
    record_comparisons,
    record_snapshots,
    require_method,
    run_sort,
)
from .support.sorting import Sort, with_spare_capacity

N = 150


def find_passes(snapshots):
    """Yield the gap of each long pass except the last, and the list after that pass."""
    gap, length = N, 0
    for snapshot in snapshots:
        if snapshot.gap == gap or (gap > 1 and snapshot.gap % gap == 0):
            length += 1
            continue
        if gap > 1 and length >= N / 2:
            yield gap, snapshot.order
        gap, length = snapshot.gap, 1


class TestShellSort(Sort):
    time = Budget(on=[shuffled, rising, falling], sizes=(125, 2000), slack=1.5)
    space = Budget(on=[with_spare_capacity("shell_sort", shuffled)], sizes=(128, 1024))

    @stage.method
    def test_makes_gapped_insertion_passes(self):
        values = shuffled(N)
        no_passes = "It makes no pass over elements that are a fixed gap apart, with gap > 1."
        if snapshots := record_snapshots(self, values):
            require_method(results := list(find_passes(snapshots)), no_passes)
            for gap, order in results:
                message = (
                    f"After the pass with gap {gap}, items that far apart are still out of order."
                )
                require_method(all(map(le, order, order[gap:])), message)
        else:  # it works on a copy, so only its comparisons show
            pairs = record_comparisons(self, values)
            others = [
                sort_methods.has_merge_pattern(pairs, values),
                sort_methods.has_insertion_pattern(pairs, values),
                sort_methods.has_partition_pattern(pairs, N),
                sort_methods.has_selection_pattern(pairs, N),
            ]
            require_method(not any(others), no_passes)

    @stage.budget
    def test_has_gaps_that_grow_with_n(self):
        small, large = 2_400, 48_000
        gap = self.find_first_gap(small)
        if gap and gap == self.find_first_gap(large):
            message = (
                f"The first gap is {gap:,} at n = {small:,}, and still {gap:,} at n = {large:,}."
            )
            raise Fault("time", "too slow: with gaps that stop growing, it grows like n²", message)

    def find_first_gap(self, n):
        """Return the first distance above 1 at which elements are compared 16 times, if any."""
        seen = Counter()

        def on_compare(a, b):
            seen[gap := abs(a - b)] += 1
            if gap > 1 and seen[gap] == 16:
                raise StopSort

        values = [1, 0, *range(2, n)]  # nearly every value equals its index, but it is unsorted
        with self.kata.unreported():  # too long to show
            run_sort(self, probes(values, on_compare), values)
        return next((gap for gap, times in seen.items() if gap > 1 and times >= 16), None)
