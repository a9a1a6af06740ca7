"""Identify a sorting algorithm by the comparisons that it makes on a shuffled `range(n)`.

Each pattern holds for every variant of its sort, with tolerance for a few extra passes (a
sortedness check, a search for a sentinel) and for a cutoff to insertion sort. `pairs` is the
result of `record_comparisons`. The values are 0 to n - 1, so each equals its rank.
"""

from bisect import bisect_right
from collections import Counter
from itertools import chain, groupby, pairwise
from typing import NamedTuple

from dojo.drill import Call, Fault, Shown, show
from dojo.drill.probes import probes
from dojo.drill.shapes import shuffled


class StopSort(Exception):
    """A comparison callback raises this to stop the sort."""


def run_sort(drill, items, values):
    """Run the attempt on `items` without copying them. A report shows `values` instead."""
    run = drill.kata.run(Call(drill.target, Shown(show(values, width=10**5), items)))
    if run.error and not isinstance(run.error, StopSort):
        raise run.error


def record_comparisons(drill, values, at_most=None):
    """Return each (smaller, larger) pair compared. Consecutive duplicates count once."""
    pairs = []

    def on_compare(a, b):
        pair = (a, b) if a < b else (b, a)
        if a != b and (not pairs or pairs[-1] != pair):
            pairs.append(pair)
            if len(pairs) == at_most:
                raise StopSort

    run_sort(drill, probes(values, on_compare), values)
    return pairs


def require_method(condition, *notes):
    if not condition:
        raise Fault("method", "wrong method: this is not the sort that the kata names", *notes)


def deduplicate(pairs):
    return list(dict.fromkeys(pairs))


def has_insertion_pattern(pairs, values):
    """Insertion sort: elements are processed one at a time, from one end to the other."""
    index_of = {value: i for i, value in enumerate(values)}
    index_pairs = [(index_of[a], index_of[b]) for a, b in deduplicate(pairs)]
    forward, backward = [max(p) for p in index_pairs], [-min(p) for p in index_pairs]
    return max(map(_get_lis_length, (forward, backward))) >= 0.6 * len(index_pairs)


def has_selection_pattern(pairs, n):
    """Selection and heap sort: by the midpoint, the extreme elements are no longer compared."""
    # Comparisons of adjacent ranks may be only a sortedness check.
    nonadjacent = [(a, b) for a, b in pairs if b - a > 1]
    third_quarter = nonadjacent[len(nonadjacent) // 2 : 3 * len(nonadjacent) // 4]
    active = set(chain(*third_quarter))
    return bool(active) and max(active) - min(active) < 7 * n / 8


def find_pivot_candidates(pairs, n):
    """Return the elements that are compared with at least n / 4 others."""
    comparison_counts = Counter(chain(*deduplicate(pairs)))
    return {item for item, count in comparison_counts.items() if count >= n / 4}


def has_partition_pattern(pairs, n):
    """Quicksort: a few pivots dominate the early comparisons, and later ones cross no pivot."""
    pivots, half = find_pivot_candidates(pairs, n), len(pairs) // 2
    later = [pair for pair in pairs[half:] if pivots.isdisjoint(pair)]
    return len(pivots) <= n / 8 and any(
        n / 16 <= pivot <= 15 * n / 16 and sum(a < pivot < b for a, b in later) <= n / 16
        for pivot in find_pivot_candidates(pairs[:half], n)
    )


def is_quicksort(drill):
    # The sort for short subarrays can mask the pattern, except early in a long list.
    trials = [(512, None), (512, 16 * 512), (4096, 8 * 4096)]
    return any(
        has_partition_pattern(record_comparisons(drill, shuffled(n), at_most), n)
        for n, at_most in trials
    )


def has_merge_pattern(pairs, values):
    """Merge sort: most comparisons are within short subarrays, or within the interleaved
    subsequences of a strided split.

    With any other split, the final merge shows as a long monotonic sequence of ranks.
    """
    n = len(values)
    index_of = {value: i for i, value in enumerate(values)}
    gaps = [abs(index_of[a] - index_of[b]) for a, b in pairs]
    nearby = sum(gap <= n / 8 for gap in gaps)
    same_stride = max(sum(gap % stride == 0 for gap in gaps) for stride in (3, 4, 5))
    ascents = (a < next_a for (a, _), (next_a, _) in pairwise(deduplicate(pairs)))
    longest_monotonic_run = max((len(list(steps)) for _, steps in groupby(ascents)), default=0)
    if nearby >= 0.45 * len(pairs) or same_stride >= 0.65 * len(pairs):
        return not has_partition_pattern(pairs, n)  # a quicksort may do run detection
    return longest_monotonic_run >= n / 2 and not find_pivot_candidates(pairs, n)


class Snapshot(NamedTuple):
    """One comparison of two items that are both in the list."""

    a: int
    b: int
    gap: int  # the distance between their indices
    order: list[int]  # the whole list at that moment


def record_snapshots(drill, values):
    """Return a snapshot per comparison; none if it sorts a copy, which its budget rejects."""
    snapshots = []

    def on_compare(a, b):
        order = [item.value for item in items if type(item) is probe]  # leave out any sentinel
        if a != b and a in order and b in order:
            snapshots.append(Snapshot(a, b, abs(order.index(a) - order.index(b)), order))

    items = probes(values, on_compare)
    probe = type(items[0])
    run_sort(drill, items, values)
    unmoved = sum(snapshot.order == values for snapshot in snapshots)
    return snapshots if unmoved < 0.6 * len(snapshots) else []


def _get_lis_length(numbers):
    """Return the length of the longest non-decreasing subsequence."""
    tails = []
    for number in numbers:
        length = bisect_right(tails, number)
        tails[length : length + 1] = [number]
    return len(tails)
