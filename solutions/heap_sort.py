"""Heap sort (堆排序).

Build a heap in the list, then extract its root repeatedly. The elements are
comparable, but not necessarily numbers.

Budget: O(n log n) time and O(1) space; the recursion depth may be O(log n).
"""

from typing import Any


def heap_sort[T: Any](items: list[T]) -> None:
    """Sort `items` in ascending order, in place.

    >>> items = [5, 2, 4, 6, 1, 3]
    >>> heap_sort(items)
    >>> items
    [1, 2, 3, 4, 5, 6]
    """
    for parent in reversed(range(len(items) // 2)):  # bottom-up heapify: O(n)
        _sift_down(items, parent, len(items))
    for end in reversed(range(len(items))):
        # Invariant: items[: end + 1] is a max-heap, and the suffix after it is sorted.
        items[0], items[end] = items[end], items[0]
        _sift_down(items, 0, end)


def _sift_down[T: Any](items: list[T], parent: int, end: int) -> None:
    # Precondition: within items[:end], both subtrees of `parent` are max-heaps.
    while (child := 2 * parent + 1) < end:
        if child + 1 < end and items[child + 1] > items[child]:
            child += 1
        if items[parent] >= items[child]:
            return
        items[parent], items[child] = items[child], items[parent]
        parent = child
