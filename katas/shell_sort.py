"""Shell sort (希尔排序).

Sort in passes, each an insertion sort of the elements that are `gap` apart.
The gap sequence decreases, and its first gap must grow with n. The elements
are comparable, but not necessarily numbers.

Budget: O(n^1.5) time on random, sorted and reversed lists, and O(1) space
besides the gap sequence.

Off limits: `sorted`, `list.sort`, `heapq`, `bisect`, `queue.PriorityQueue`.
"""

from typing import Any


def shell_sort[T: Any](items: list[T]) -> None:
    """Sort `items` in ascending order, in place.

    >>> items = [5, 2, 4, 6, 1, 3]
    >>> shell_sort(items)
    >>> items
    [1, 2, 3, 4, 5, 6]
    """
    raise NotImplementedError
