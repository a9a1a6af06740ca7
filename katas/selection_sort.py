"""Selection sort (选择排序).

Sort in passes, each of which scans the unsorted part for its minimum or its
maximum. Write to the list at most 2n times: a swap counts as two writes, an
`insert` as one. The elements are comparable, but not necessarily numbers.

Budget: O(n²) time and O(1) space.

Off limits: `sorted`, `list.sort`, `heapq`, `bisect`, `queue.PriorityQueue`.
"""

from typing import Any


def selection_sort[T: Any](items: list[T]) -> None:
    """Sort `items` in ascending order, in place.

    >>> items = [5, 2, 4, 6, 1, 3]
    >>> selection_sort(items)
    >>> items
    [1, 2, 3, 4, 5, 6]
    """
    raise NotImplementedError
