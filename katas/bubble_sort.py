"""Bubble sort (冒泡排序).

Sort in passes over the list, comparing and swapping only adjacent elements.
The elements are comparable, but not necessarily numbers.

Budget: O(n²) time and O(1) space; O(n) time on a sorted list.

Off limits: `sorted`, `list.sort`, `heapq`, `bisect`, `queue.PriorityQueue`.
"""

from typing import Any


def bubble_sort[T: Any](items: list[T]) -> None:
    """Sort `items` in ascending order, in place. The sort must be stable.

    >>> items = [5, 2, 4, 6, 1, 3]
    >>> bubble_sort(items)
    >>> items
    [1, 2, 3, 4, 5, 6]
    """
    raise NotImplementedError
