"""Insertion sort (插入排序).

Grow a sorted run at one end of the list, an item at a time. Items can be
compared, but need not be numbers.

Budget: O(n²) time and O(1) space. O(n) time, not O(n log n), on a nearly
sorted list: one with O(n) pairs in the wrong order.
"""

from typing import Any


def insertion_sort[T: Any](items: list[T]) -> None:
    """Put the items in ascending order, in place. Ties keep their order.

    >>> items = [5, 2, 4, 6, 1, 3]
    >>> insertion_sort(items)
    >>> items
    [1, 2, 3, 4, 5, 6]
    """
    for end, item in enumerate(items):
        # items[:end] is sorted. Each shift undoes exactly one inversion.
        hole = end
        while hole > 0 and items[hole - 1] > item:
            items[hole] = items[hole - 1]
            hole -= 1
        items[hole] = item
