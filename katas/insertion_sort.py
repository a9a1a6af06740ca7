"""Insertion sort (插入排序).

Grow a sorted prefix (or suffix) of the list, one element at a time. The
elements are comparable, but not necessarily numbers.

Budget: O(n²) time and O(1) space. O(n) time, not O(n log n), on a nearly
sorted list: one with O(n) inversions (pairs that are out of order).

Off limits: `sorted`, `list.sort`, `heapq`, `bisect`, `queue.PriorityQueue`.
"""

from typing import Any


def insertion_sort[T: Any](items: list[T]) -> None:
    """Sort `items` in ascending order, in place. The sort must be stable.

    >>> items = [5, 2, 4, 6, 1, 3]
    >>> insertion_sort(items)
    >>> items
    [1, 2, 3, 4, 5, 6]
    """
    raise NotImplementedError
