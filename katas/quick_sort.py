"""Quicksort (快速排序).

Partition the list around a pivot, then sort each side. Short subarrays may
use a simpler sort. The elements are comparable, but not necessarily numbers.

Budget: O(n log n) time and O(log n) space, including the call stack, on
random, sorted and reversed lists, and on lists with many duplicates.

Off limits: `sorted`, `list.sort`, `heapq`, `bisect`, `queue.PriorityQueue`.
"""

from typing import Any


def quick_sort[T: Any](items: list[T]) -> None:
    """Sort `items` in ascending order, in place.

    >>> items = [5, 2, 4, 6, 1, 3]
    >>> quick_sort(items)
    >>> items
    [1, 2, 3, 4, 5, 6]
    """
    raise NotImplementedError
