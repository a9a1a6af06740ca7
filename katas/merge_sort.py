"""Merge sort (归并排序).

Sort by merging sorted sublists into longer ones. The elements are
comparable, but not necessarily numbers.

Budget: O(n log n) time and O(n) space, not O(n log n).

Off limits: `sorted`, `list.sort`, `heapq`, `bisect`, `queue.PriorityQueue`.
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
    raise NotImplementedError
