"""Bubble sort (冒泡排序).

Sort in sweeps along the list, comparing and swapping only neighbours. Items
can be compared, but need not be numbers.

Budget: O(n²) time and O(1) space; O(n) time on a sorted list.
"""

from typing import Any


def bubble_sort[T: Any](items: list[T]) -> None:
    """Put the items in ascending order, in place. Ties keep their order.

    >>> items = [5, 2, 4, 6, 1, 3]
    >>> bubble_sort(items)
    >>> items
    [1, 2, 3, 4, 5, 6]
    """
    for last in reversed(range(len(items))):
        # Everything after `last` is in its final place.
        swapped = False
        for i in range(last):
            if items[i] > items[i + 1]:
                items[i], items[i + 1] = items[i + 1], items[i]
                swapped = True
        if not swapped:
            return
