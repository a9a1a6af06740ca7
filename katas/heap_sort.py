"""Heap sort (堆排序).

Build a heap in the list, then extract its root repeatedly. The elements are
comparable, but not necessarily numbers.

Budget: O(n log n) time and O(1) space; the recursion depth may be O(log n).

Off limits: `sorted`, `list.sort`, `heapq`, `bisect`, `queue.PriorityQueue`.
"""

from typing import Any


def heap_sort[T: Any](items: list[T]) -> None:
    """Sort `items` in ascending order, in place.

    >>> items = [5, 2, 4, 6, 1, 3]
    >>> heap_sort(items)
    >>> items
    [1, 2, 3, 4, 5, 6]
    """
    raise NotImplementedError
