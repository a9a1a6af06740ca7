"""Quicksort (快速排序).

Partition the list around a pivot, then sort each side. Short subarrays may
use a simpler sort. The elements are comparable, but not necessarily numbers.

Budget: O(n log n) time and O(log n) space, including the call stack, on
random, sorted and reversed lists, and on lists with many duplicates.
"""

import random
from typing import Any


def quick_sort[T: Any](items: list[T]) -> None:
    """Sort `items` in ascending order, in place.

    >>> items = [5, 2, 4, 6, 1, 3]
    >>> quick_sort(items)
    >>> items
    [1, 2, 3, 4, 5, 6]
    """
    _sort_range(items, 0, len(items) - 1)


def _sort_range[T: Any](items: list[T], low: int, high: int) -> None:
    if low < high:
        lt, gt = _partition(items, low, high)
        _sort_range(items, low, lt - 1)
        _sort_range(items, gt + 1, high)


def _partition[T: Any](items: list[T], low: int, high: int) -> tuple[int, int]:
    # Three-way partition (Dutch national flag) around a random pivot. Return (lt, gt) such that
    # items[low:lt] < pivot, items[lt : gt + 1] == pivot and items[gt + 1 : high + 1] > pivot.
    pivot = items[random.randint(low, high)]
    lt, i, gt = low, low, high
    while i <= gt:
        if items[i] < pivot:
            items[lt], items[i] = items[i], items[lt]
            lt += 1
            i += 1
        elif items[i] > pivot:
            items[gt], items[i] = items[i], items[gt]
            gt -= 1
        else:
            i += 1
    return lt, gt
