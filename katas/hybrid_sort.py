"""A hybrid sort, modeled on JDK 8's (混合排序).

Use insertion sort on a short list, merge the runs of a list with few runs,
and use quicksort otherwise. A run is a non-decreasing or strictly decreasing
subarray. Choose your own thresholds: 30 elements are short and 300 are not;
16 runs are few and 200 are not. The elements are comparable, but not
necessarily numbers.

Budget: O(n log n) time and O(n) space; on few runs, only O(n) time.

Off limits: `sorted`, `list.sort`, `heapq`, `bisect`, `queue.PriorityQueue`.
"""

from typing import Any


def hybrid_sort[T: Any](items: list[T]) -> None:
    """Sort `items` in ascending order, in place.

    >>> items = [5, 2, 4, 6, 1, 3]
    >>> hybrid_sort(items)
    >>> items
    [1, 2, 3, 4, 5, 6]
    """
    raise NotImplementedError
