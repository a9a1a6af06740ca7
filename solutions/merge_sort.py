"""Merge sort (归并排序).

Sort by merging sorted sublists into longer ones. The elements are
comparable, but not necessarily numbers.

Budget: O(n log n) time and O(n) space, not O(n log n).
"""

from collections.abc import Sequence
from typing import Any


def merge_sort[T: Any](items: Sequence[T]) -> list[T]:
    """Return a new list of the items, ascending. The sort must be stable.

    `items` is a list, a tuple or a string. Do not modify it.

    >>> merge_sort([5, 2, 4, 6, 1, 3])
    [1, 2, 3, 4, 5, 6]
    >>> merge_sort([2, 1.0, 1])
    [1.0, 1, 2]
    """
    if len(items) < 2:
        return list(items)
    mid = len(items) // 2
    return _merge(merge_sort(items[:mid]), merge_sort(items[mid:]))


def _merge[T: Any](left: list[T], right: list[T]) -> list[T]:
    merged = []
    i = j = 0
    while i < len(left) and j < len(right):
        if right[j] < left[i]:
            merged.append(right[j])
            j += 1
        else:  # on a tie, take from `left`, which keeps the sort stable
            merged.append(left[i])
            i += 1
    return merged + left[i:] + right[j:]
