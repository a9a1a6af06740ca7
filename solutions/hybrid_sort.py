"""A hybrid sort, modeled on JDK 8's (混合排序).

Use insertion sort on a short list, merge the runs of a list with few runs,
and use quicksort otherwise. A run is a non-decreasing or strictly decreasing
subarray. Choose your own thresholds: 30 elements are short and 300 are not;
16 runs are few and 200 are not. The elements are comparable, but not
necessarily numbers.

Budget: O(n log n) time and O(n) space; on few runs, only O(n) time.
"""

import random
from typing import Any

_INSERTION_SORT_THRESHOLD = 47
_MAX_RUN_COUNT = 67


def hybrid_sort[T: Any](items: list[T]) -> None:
    """Sort `items` in ascending order, in place.

    >>> items = [5, 2, 4, 6, 1, 3]
    >>> hybrid_sort(items)
    >>> items
    [1, 2, 3, 4, 5, 6]
    """
    if len(items) < _INSERTION_SORT_THRESHOLD:
        _insertion_sort(items)
    elif len(runs := _split_into_runs(items)) < _MAX_RUN_COUNT:
        items[:] = _merge_all(runs)
    else:
        items[:] = _quicksort(items)


def _insertion_sort[T: Any](items: list[T]) -> None:
    for i, item in enumerate(items):
        j = i
        while j > 0 and items[j - 1] > item:
            items[j] = items[j - 1]
            j -= 1
        items[j] = item


def _split_into_runs[T: Any](items: list[T]) -> list[list[T]]:
    runs = []
    start = 0
    while start < len(items):
        end = start + 1
        descending = end < len(items) and items[end] < items[start]
        while end < len(items) and (items[end] < items[end - 1]) == descending:
            end += 1
        run = items[start:end]
        runs.append(run[::-1] if descending else run)
        start = end
    return runs


def _merge_all[T: Any](runs: list[list[T]]) -> list[T]:
    if len(runs) == 1:
        return runs[0]
    mid = len(runs) // 2
    return _merge(_merge_all(runs[:mid]), _merge_all(runs[mid:]))


def _merge[T: Any](left: list[T], right: list[T]) -> list[T]:
    merged = []
    i = j = 0
    while i < len(left) and j < len(right):
        if right[j] < left[i]:
            merged.append(right[j])
            j += 1
        else:
            merged.append(left[i])
            i += 1
    return merged + left[i:] + right[j:]


def _quicksort[T: Any](items: list[T]) -> list[T]:
    # Merging needs O(n) space anyway, so the partition need not be in place.
    if len(items) < _INSERTION_SORT_THRESHOLD:
        _insertion_sort(items)
        return items
    pivot = random.choice(items)
    smaller = [item for item in items if item < pivot]
    equal = [item for item in items if item == pivot]
    larger = [item for item in items if item > pivot]
    return _quicksort(smaller) + equal + _quicksort(larger)
