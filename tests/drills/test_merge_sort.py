import gc
from itertools import count
from sys import getrefcount

from dojo.drill import Budget, Fault, stage
from dojo.drill.probes import probes
from dojo.drill.shapes import falling, few_distinct, rising, shuffled

from .support.sort_methods import has_merge_pattern, record_comparisons, require_method
from .support.sorting import Sort, Stable


class TestMergeSort(Stable, Sort):
    in_place = False
    time = Budget(on=[shuffled, rising, falling, few_distinct], sizes=(128, 2048))
    space = Budget(on=[shuffled], sizes=(128, 1024))

    def samples(self):
        yield from super().samples()
        for items in [(), (1,), (2, 1), (1, 2, 3), "", "a", "banana", tuple(shuffled(70))]:
            yield (items,)

    def outcome(self, run):
        if isinstance(run.result, list):
            assert run.result is not run.after[0], "return a new list, not the one that was given"
        return run.result

    @stage.method
    def test_method(self):
        values = shuffled(383)  # at 384, Shell's halving gaps resemble a strided split
        message = "Merge sort sorts short sublists of the input first, and then merges them."
        require_method(has_merge_pattern(record_comparisons(self, values), values), message)

    @stage.budget
    def test_releases_merged_sublists(self):
        """Bytes cannot tell n from n log n, but references can: each level kept adds one."""
        small, large = 64, 1024  # four levels apart
        first, last = self.measure_reference_count(small), self.measure_reference_count(large)
        if last > max(first + 3, 8):
            raise Fault(
                "space",
                "too much space: grows like n log n, the budget is O(n)",
                f"It holds each item {first:.0f} times over at n = {small:,}, "
                f"and {last:.0f} times at n = {large:,}.",
                "The sublists of every recursion level are in memory at once.",
            )

    def measure_reference_count(self, n):
        """Return the peak number of references per element that the sort holds."""
        comparison_counter, totals = count(), []

        def on_compare(a, b):
            if next(comparison_counter) % n == 0:  # about once for each level of merges
                gc.collect()
                totals.append(sum(map(getrefcount, items)))

        items = probes(shuffled(n), on_compare)
        before = sum(map(getrefcount, items))
        gc.freeze()  # so that each collection skips the grader's own objects
        try:
            with self.kata.unmetered() as code:
                code.merge_sort(items)
        finally:
            gc.unfreeze()
        return (max(totals, default=before) - before) / n
