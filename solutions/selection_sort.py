"""Selection sort (选择排序).

Sort in passes, each of which scans the unsorted part for its minimum or its
maximum. Write to the list at most 2n times: a swap counts as two writes, an
`insert` as one. The elements are comparable, but not necessarily numbers.

Budget: O(n²) time and O(1) space.
"""

from typing import Any


def selection_sort[T: Any](items: list[T]) -> None:
    """Sort `items` in ascending order, in place.

    >>> items = [5, 2, 4, 6, 1, 3]
    >>> selection_sort(items)
    >>> items
    [1, 2, 3, 4, 5, 6]
    """
    for i in range(len(items)):
        # Invariant: items[:i] holds the i smallest elements, sorted.
        min_index = i
        for j in range(i + 1, len(items)):
            if items[j] < items[min_index]:
                min_index = j
        items[i], items[min_index] = items[min_index], items[i]
